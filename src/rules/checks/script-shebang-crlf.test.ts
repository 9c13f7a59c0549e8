import { memoryTree } from '../../sources/memory.ts'
import { ruleTests, withBody, withScript } from '../../testing/rule-tests.ts'

const crlf = (name, source, safe) => ({
  ...withScript(name, source),
  title: `${name} has Windows line ends`,
  at: '#!/bin/x',
  safe,
})

function withMode(executable, name, body = 'Pair.') {
  const one = crlf(name, '#!/bin/x\r\n', '#!/bin/x\n')
  one.files['socks/SKILL.md'] = withBody(body)
  const tree = { ...memoryTree('skills', one.files), isExecutable: async () => executable }
  return { ...one, sources: [{ scope: 'project', tree }] }
}

ruleTests('script-shebang-crlf', {
  valid: {
    LF: withScript('a.sh', '#!/bin/sh\necho\n'),
    'no shebang': withScript('a.py', 'print(1)\r\n'),
    'a CR further down': withScript('a.py', '#!/bin/python\nprint(1)\r\n'),
    'a program, not a script': withScript('a', '#!\0\r\n'),
  },
  invalid: {
    'a shell script': crlf('a.sh', '#!/bin/x\r\necho é\r\n', '#!/bin/x\necho é\n'),
    'a shell script that is not executable': withMode(false, 'b.sh'),
    'one that the text makes executable': withMode(false, 'd.py', 'Run `chmod +x scripts/d.py`.'),
    'an executable Python script': withMode(true, 'b.py'),
    'a Python script that needs its interpreter named, as a note': {
      ...withMode(false, 'c.py'),
      severity: 'note',
    },
    'no extension': crlf('a', '#!/bin/x\r\n', '#!/bin/x\n'),
    'another language': crlf('a.rb', '#!/bin/x\r\nputs "\r"\r\n', '#!/bin/x\nputs "\r"\n'),
    'a byte-order mark too': crlf('a.py', '\uFEFF#!/bin/x\r\n', '#!/bin/x\n'),
    'damaged bytes': crlf('a.py', Uint8Array.of(...Buffer.from('\uFEFF#!/bin/x\r\n'), 0xff)),
  },
})
