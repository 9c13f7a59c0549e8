import { ruleTests, withBody, withScript } from '../../testing/rule-tests.ts'

const error = (name, source, at) => ({
  ...withScript(name, source),
  title: `${name} has a syntax error`,
  at,
})
const gone = (name, source, module, at = source) => ({
  ...withScript(name, source),
  title: `${name} imports ${module}, which is not there`,
  at,
})
const latin1 = (text) => Buffer.from(text, 'latin1')
const HERE = 'HERE="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"\n'

ruleTests('script-broken', {
  valid: {
    'new Python': withScript(
      'a.py',
      'type Pair[T] = tuple[T, T]\nmatch x:\n  case [a, *_] if (n := a): pass\nwith (a as b,\n  c as d):\n\tpass',
    ),
    'quotes inside an f-string': withScript('a.py', 'print(f"{pairs["("]}")'),
    'brackets and quotes in strings and comments': withScript(
      'a.py',
      'a = """(\n  \'""" + r"\\"(" # it\'s [\nif a and \\\n    b: pass\n   # odd indent\nc = 1',
    ),
    'Chinese in names, strings and comments': withScript(
      'a.py',
      '袜子 = f"（{鞋}）：" # 配对，“好”\nprint(袜子, """\n\u00A0。""")',
    ),
    'an encoding that is declared': withScript('a.py', latin1('# coding: latin-1\nprint("café")')),
    'an old encoding in a shell script': withScript('a.sh', latin1('echo café')),
    'a script that asks for Python 2': withScript('a.py', '#!/usr/bin/python2\nprint "a"'),
    'new JavaScript': withScript(
      'a.mjs',
      '#!/usr/bin/env node\nimport a from "a" with { type: "json" }\nclass B { static #c = 1n; static { a ??= /[(]/v } }\nawait a',
    ),
    TypeScript: withScript('a.ts', 'const a = <const T,>(b: T) => b satisfies T'),
    zsh: withScript('a.zsh', 'for a (1 2) { echo ${(U)a} }'),
    'data after the end of a shell script': withScript('a.sh', 'tail -n1 "$0"\nexit 0\n)("'),
    'imports that are there': withScript(
      'a.ts',
      'import "./b.js"\nimport "./c"\nimport "../d.json"',
      { 'scripts/b.ts': '', 'scripts/c/index.js': '', 'd.json': '' },
    ),
    'a package beside it': withScript('a.py', 'from .b.c import d', { 'scripts/b/c.py': '' }),
    'an import that is only tried': withScript(
      'a.py',
      'try:\n  from .b import c\nexcept ImportError:\n  pass',
    ),
    'an import in a string': withScript('a.js', 'const page = `import a from "./app.js"`'),
    'what a build makes': withScript('a.js', 'require("../dist/b.js")'),
    'a file that is copied into another package': withScript('a.py', 'from .b import c', {
      'SKILL.md': withBody('`cp scripts/a.py washer/`'),
    }),
    'a file that is sourced if it is there': withScript(
      'a.sh',
      `${HERE}if [ -f "$HERE/b.sh" ]; then\n  . "$HERE/b.sh"\nfi`,
    ),
    'a file that is sourced from elsewhere': withScript('a.sh', 'source "$TOOLS/b.sh"'),
    'a link checked out as text, which has its own rule': withScript('a.js', '../../shared/a.js'),
  },
  invalid: {
    'a bracket that never closes': error('a.py', 'a = 1\nb = (2,\nc = 3', 'b = (2,'),
    'the wrong closing bracket': error('a.py', 'a = 1\nb = [2)', 'b = [2)'),
    'a string that never closes': error('a.py', 'a = 1\nb = "c', 'b = "c'),
    'a missing colon': error('a.py', 'a = 1\nif a[1:]\n  pass', 'if a[1:]'),
    'a block with no indent': error('a.py', 'if a:\npass', 'pass'),
    'an indent that matches no block': error('a.py', 'if a:\n    b()\n  c()', '  c()'),
    'Python 2': error('a.py', 'a = 1\nprint "a"', 'print "a"'),
    'a full-width bracket': error('a.py', 'a = 1\nprint（a）', 'print（a）'),
    'curly quotes': error('a.py', 'a = 1\nprint(“a”)', 'print(“a”)'),
    'a no-break space': error('a.py', 'if a:\n\u00A0 b()', '\u00A0 b()'),
    'an old encoding that is not declared': {
      ...withScript('a.py', latin1('print("café")')),
      title: 'a.py is not saved as UTF-8',
    },
    'UTF-16, as PowerShell saves it': {
      ...withScript('a.js', Buffer.from('\uFEFFsort()', 'utf16le')),
      title: 'a.js is not saved as UTF-8',
    },
    JavaScript: error('a.js', 'let a\nconst = 2', 'const = 2'),
    'a shell script': error('a.sh', 'echo a\necho "b', 'echo "b'),
    'a tag in a string that never closes': error('a.sh', 'echo a\necho "<p>', 'echo "<p>'),
    'an import after an escaped quote in an f-string': gone(
      'a.py',
      'a = f"""b \\"""" + """c"""\nfrom .wool import dry\nd = """e"""',
      '.wool',
      'from .wool import dry',
    ),
    'commands with blanks to fill in': {
      ...error('a.sh', 'wash --load <size>\ndry', 'wash --load <size>'),
      severity: 'note',
    },
    'a relative import': gone('a.py', 'from ..wool import dry', '..wool'),
    'a module': gone('a.mjs', 'import dry from "./wool.mjs"', './wool.mjs'),
    'a sourced file': gone(
      'a.sh',
      `${HERE}source "$HERE/lib/b.sh"`,
      '$HERE/lib/b.sh',
      'source "$HERE/lib/b.sh"',
    ),
    'a file that is sourced from beside it': gone(
      'a.sh',
      '. "$(dirname "$0")/b.sh"',
      '$(dirname "$0")/b.sh',
    ),
  },
})
