import { ruleTests, withBody, withScript } from '../../testing/rule-tests.ts'

const body = (text) => withScript('sort.py', '', { 'SKILL.md': withBody(text) })
const home = (input, at) => ({ ...input, at, title: 'A path names a particular home folder' })
const homeInText = (input, at) => ({ ...home(input, at), severity: 'note' })
const install = (input, at) => ({
  ...input,
  at,
  title: 'A path assumes where a skill is installed',
  severity: 'note',
})
const PLUGIN = { '.claude-plugin/plugin.json': '{ "name": "laundry" }' }
const INSTALLED = '~/.claude/skills/socks/scripts/sort.py'

ruleTests('path-hardcoded', {
  valid: {
    'a fallback': withScript('a.py', 'sorter = which("sort") or "/Users/mei/bin/sort"'),
    'a line of help': withScript('a.py', 'print("  python a.py /Users/mei/socks")'),
    'a test for a folder': withScript('a.py', 'is_mine = Path("/Users/mei").exists()'),
    'a test for a file': withScript('a.sh', '[ -f /Users/mei/a ] && echo yes'),
    'a second place to look': withScript('a.py', 'find(__file__, "/mnt/skills/user/socks")'),
    'people who stand for anyone': body('/Users/demo/a, /Users/alice/a, /Users/u/a, /Users/dev/a'),
    'a path that trails off': body('Hide paths that start /Users/mei/...'),
    'what a program printed': body('```\nSorted 4 pairs into /Users/mei/drawer\n```'),
    'a section of samples': body('## Sample session\n\nThe pairs go to /Users/mei/drawer.'),
    'the default of an option': withScript('a.py', 'add("--log", default="/home/mei/a.log")'),

    'a relative path': body('Run `scripts/sort.py`.'),
    'how to install': body('Copy this folder to `~/.claude/skills/socks`.'),
    'a search of several clients': body(
      `Try ${INSTALLED}, then ~/.codex/skills/socks/scripts/sort.py.`,
    ),
    'a project’s skill, where it lies': {
      files: {
        '.pi/skills/socks/SKILL.md': withBody('Run .pi/skills/socks/a.py.'),
        '.pi/skills/socks/a.py': '',
      },
    },
    'help text': withScript('a.py', 'add("--all", help="Copies all of /home/mei too")'),
    placeholders: body('`/Users/you/a`, `C:\\Users\\<name>\\a`, `/Users/username/a`'),
    'an example': body('Give a full path, such as /Users/mei/a.pdf.'),
    'a container’s folder in prose': body('Mount the model at `/home/weights/a`.'),
    'comments and docstrings': withScript('a.py', '"""/Users/mei/a"""\n# /home/mei/a'),
    'whoever runs it': withScript('a.sh', 'cd "/home/$USER/a" ~/.config "$HOME/b" # /home/mei'),
    'a default': withScript('a.sh', 'dir=${SKILL_DIR:-$HOME/.claude/skills/socks}'),
    'an address': withScript('a.js', 'get("https://example.com/home/mei/a", `${base}/Users/mei`)'),
    'the folder of all skills': withScript('a.py', 'install("~/.claude/skills")'),
  },
  invalid: {
    'its own script, under a name that it once had': {
      ...install({}, '~/.claude/skills/hose/scripts/sort.py'),
      files: { ...body('Run ~/.claude/skills/hose/scripts/sort.py.').files, ...PLUGIN },
      severity: 'warning',
    },
    'a shell block': homeInText(body('```sh\ncd /Users/mei/drawer\n```'), '/Users/mei/drawer'),
    'another skill’s program': install(
      body('Run ~/.claude/skills/kit/bin/sort.'),
      '~/.claude/skills/kit/bin/sort',
    ),
    'its own script, in a plugin, which is never installed there': {
      ...install({}, INSTALLED),
      files: { ...body(`Run ${INSTALLED}.`).files, ...PLUGIN },
      severity: 'warning',
    },

    'a plugin’s way for another client': install(
      body('In Codex, run ~/.codex/skills/socks/scripts/sort.py.', PLUGIN),
      '~/.codex/skills/socks/scripts/sort.py',
    ),
    'its own script, as installed': install(body(`Run \`python ${INSTALLED}\`.`), INSTALLED),
    'its own script, in a project': install(
      body('Run .agents/skills/socks/scripts/sort.py.'),
      '.agents/skills/socks/scripts/sort.py',
    ),
    'its own folder, in a script': install(
      withScript('a.sh', 'cd "$HOME/.claude/skills/socks"'),
      '$HOME/.claude/skills/socks',
    ),
    'the author’s copy': homeInText(
      body('Run `/home/mei/socks/scripts/sort.py`.'),
      '/home/mei/socks/scripts/sort.py',
    ),
    'a Mac in prose': homeInText(body('Save it in /Users/mei/Desktop.'), '/Users/mei/Desktop'),
    'Python, and what may be a server’s account': {
      ...home(withScript('a.py', '# é\r\nopen("/home/mei/a.csv")'), '/home/mei/a.csv'),
      severity: 'note',
    },
    Windows: home(
      withScript('a.js', 'read("C:\\\\Users\\\\小梅\\\\a")'),
      'C:\\\\Users\\\\小梅\\\\a',
    ),
    shell: home(withScript('a.sh', 'DATA=/Users/mei/data'), '/Users/mei/data'),
  },
})
