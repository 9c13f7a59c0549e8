import { ruleTests, withBody, withScript } from '../../testing/rule-tests.ts'

const [py, js, ts, sh] = ['py', 'js', 'ts', 'sh'].map((type) => (source, at) => ({
  ...withScript(`a.${type}`, source, { 'SKILL.md': withBody(`Run scripts/a.${type}.`) }),
  title: `a.${type} waits for an answer`,
  at,
}))
const maybe = (sure) => ({
  ...sure,
  title: sure.title.replace('waits', 'may wait'),
  severity: 'note',
})

ruleTests('script-interactive', {
  valid: {
    'a function that is named for it': py('def add_interactively():\n    input("?")'),
    'a question that is off unless asked for': py(
      'def wash(check=False):\n    if not check:\n        return\n    input("?")',
    ),
    'a question behind a switch': py(
      'p.add_argument("--step-by-step", action="store_true")\nif args.step_by_step:\n    input("?")',
    ),

    'comments and strings': py('"""Never input()."""\n# input()\nprint("input()")'),
    'a method': py('page.input("a")\nread_input()'),
    'a function of its own': py('def input(a):\n    return a\ninput(1)'),
    'the user’s name': py('import getpass\ngetpass.getuser()'),
    'a test for a terminal': py('if not sys.stdin.isatty():\n    sys.exit(2)\ninput("Sure? ")'),
    'a test of stdout around it': py('if sys.stdout.isatty():\n    input("Sure? ")'),
    'a mode that must be asked for': py(
      'p.add_argument("--interactive")\ndef ask():\n    input("?")',
    ),
    'piped lines': py('try:\n    line = input()\nexcept EOFError:\n    pass'),
    'a template': { files: withScript('a.py', '', { 'assets/app.py': 'input("?")' }).files },
    'a test of the script': withScript('test_a.py', 'input("?")'),
    'lines through readline': js(
      'import r from "readline"\nfor await (const l of r.createInterface(a)) {}',
    ),
    'another kind of question': js('quiz.question("a") // prompt("b")'),
    'its own prompt': js('const prompt = (a) => a\nprompt("a")'),
    'a dialog in a page': js('if (confirm("Sure?")) document.body.remove()'),
    'a test for a TTY': js('if (process.stdin.isTTY) prompt("Name?")'),
    'a pipe': sh('ls | while read -r a; do read b; done'),
    'a file': sh('while read a; do read b; done < list'),
    'a here-string': sh('IFS=, read a b <<< "$1"'),
    'a process': sh('read a < <(date)'),
    'a filter': sh('while IFS= read -r line || [ -n "$line" ]; do echo "$line"; done'),
    'a function that is fed': sh('first() { read a; }\nls | first'),
    'a function fed inside backticks': sh('first() { read a; }\nb=`grep "\\$c" d | first`'),
    'the reply of another program': sh('echo GET >&3\nread -r a'),
    'redirected input': sh('exec < list\nread a'),
    'a here-document': sh('cat <<EOF\nread -p "Sure?" a\nEOF\n# read a\necho "read a"'),
    'a time limit': sh('read -t 5 -p "Sure? " a'),
    'a test of descriptor 0': sh('[ -t 0 ] || exit 2\nread -p "Sure? " a'),
    'a here-document with CRLF': sh(
      'cat <<EOF\r\nread a\r\nEOF\r\nwhile read a; do :; done < b\r\n',
    ),
  },
  invalid: {
    'a script that SKILL.md does not name, which may be for people': {
      ...py('input("?")', 'input("?")'),
      ...withScript('a.py', 'input("?")'),
      severity: 'note',
    },
    'an installer, which is for people too': {
      ...withScript('setup.py', 'input("?")', { 'SKILL.md': withBody('Run scripts/setup.py.') }),
      title: 'setup.py waits for an answer',
      at: 'input("?")',
      severity: 'note',
    },
    'the main function': py(
      'def main():\n    input("?")\nif __name__ == "__main__":\n    main()',
      'input("?")',
    ),
    'a question that depends on something': maybe(
      py('if exists(a):\n    input("?")', 'input("?")'),
    ),
    'a question for a run without arguments': maybe(
      py(
        'def main():\n    if argv[1:]:\n        sort()\n        return\n    input("?")',
        'input("?")',
      ),
    ),
    'after quotes inside an f-string': py('a = f"{b["#"]}"; input("?")', 'input("?")'),
    'a fallback': maybe(py('user = environ.get("U") or input("?")', 'input("?")')),
    'a function that may never be called': maybe(
      sh('pause() {\n  read -p "?" a\n}', 'read -p "?" a'),
    ),

    input: py('# é\ncolour = input("Colour? ")\ninput()', 'input("Colour? ")'),
    'input inside an f-string': py('print(f"{input()}")', 'input()'),
    'a password under another name': py('from getpass import getpass as g\ng()', 'g()'),
    'a library': py('import click\nclick.confirm("Sure?")', 'click.confirm("Sure?")'),
    'a terminal test for colour alone': py('c = sys.stdout.isatty()\ninput("?")', 'input("?")'),
    'a test in a comment': py('# TODO: sys.stdin.isatty()\ninput("?")', 'input("?")'),
    'a question that a flag skips': maybe(
      py('p.add_argument("--yes")\nif not args.yes:\n    input("?")', 'input("?")'),
    ),
    readline: js(
      'const r = require("node:readline")\nrl.question("?", go)',
      'rl.question("?", go)',
    ),
    inquirer: ts(
      'import { input } from "@inquirer/prompts"\nconst a: string = await input({})',
      'input({})',
    ),
    'Deno’s prompt': ts('const a = prompt("Name?")', 'prompt("Name?")'),
    'read with a prompt': sh('read -rp "Sure? " a', 'read -rp "Sure? " a'),
    'read after a question': sh('echo "Name?"\r\nread -r a\r\n', 'read -r a'),
    'the terminal inside a pipe': sh(
      'ls | while read a; do read b </dev/tty; done',
      'read b </dev/tty',
    ),
    'a menu': sh('select a in b c; do break; done', 'select a'),
    'a script known by its shebang': {
      ...withScript('ask', '#!/bin/sh\nread name', { 'SKILL.md': withBody('Run scripts/ask.') }),
      title: 'ask waits for an answer',
      at: 'read name',
    },
  },
})
