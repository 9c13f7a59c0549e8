#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { setFlagsFromString } from 'node:v8'
import { version } from '../../package.json'
import { systemCode } from './failure.ts'
import { main } from './main.ts'

// Node 20 has only a slow optimizer, which would fill the second core with code that is soon done.
if (process.versions.node.startsWith('20.'))
  setFlagsFromString('--interrupt-budget=500000 --max-inlined-bytecode-size-cumulative=100')

// A reader that has seen enough, such as `head`, closes the pipe. The exit code still holds.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (systemCode(error) !== 'EPIPE') throw error
  })
}

// Setting the code, rather than exiting, lets a long report drain.
process.exitCode = await main(process.argv.slice(2), {
  out: (text) => process.stdout.write(`${text}\n`),
  error: (text) => process.stderr.write(`${text}\n`),
  env: process.env,
  isTTY: process.stdout.isTTY,
  version,
  secondThread: new URL('second-thread.js', import.meta.url),
  appFolder: fileURLToPath(new URL('../app', import.meta.url)),
})
