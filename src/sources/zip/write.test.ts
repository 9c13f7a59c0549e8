import { expect, test } from 'vitest'
import { zipTree } from './tree.ts'
import { writeZip } from './write.ts'

test.each([
  ['#!/bin/sh', undefined, true],
  ['#!/bin/sh', false, false],
  ['echo', undefined, false],
  ['echo', true, true],
])('%s with the bit %s is written with the bit %s', async (text, executable, written) => {
  const archive = await writeZip([{ path: 'run', bytes: Buffer.from(text), executable }])
  expect(await (await zipTree('a.zip', archive)).isExecutable('run')).toBe(written)
})
