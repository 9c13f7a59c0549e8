import { ruleTests, withBody } from '../../testing/rule-tests.ts'
import { skillText } from '../../testing/workspace.ts'

ruleTests('link-leaves-skill', {
  valid: {
    'a link that comes back in': {
      text: withBody('[a](../socks/a.md)'),
      files: { 'socks/a.md': '' },
    },
    'an example in code': withBody('`[a](../a.md)`'),
    'a file of its plugin': {
      text: withBody('[a](../shared/a.md)'),
      files: { 'shared/a.md': '', '.claude-plugin/plugin.json': '{ "name": "laundry" }' },
    },
    'a script of the project that it is installed in': {
      files: {
        '.claude/skills/socks/SKILL.md': withBody('Run `scripts/a.sh`.'),
        'scripts/a.sh': '',
      },
    },
  },
  invalid: {
    'the repository’s documents, which are background': {
      text: withBody('See [why](../docs/why.md).'),
      files: { 'docs/why.md': '' },
      title: '../docs/why.md is outside the skill',
      at: '../docs/why.md',
      severity: 'note',
    },
    'a reference that lies only at the top of its plugin': {
      text: withBody('Read `references/wool.md`.'),
      files: { 'references/wool.md': '', '.claude-plugin/plugin.json': '{ "name": "laundry" }' },
      title: 'references/wool.md is not in the skill, only above it',
      at: 'references/wool.md',
    },
    'a script of the repository, as a note': {
      text: withBody('Run `scripts/a.sh`.'),
      files: { 'scripts/a.sh': '' },
      title: 'scripts/a.sh is not in the skill, only above it',
      at: 'scripts/a.sh',
      severity: 'note',
    },
    'the repository’s own rules, which are background too': {
      text: withBody('Fold them (see [why](../.claude/rules/folding.md)).'),
      files: { '.claude/rules/folding.md': '' },
      title: '../.claude/rules/folding.md is outside the skill',
      at: '../.claude/rules/folding.md',
      severity: 'note',
    },
    'a link that climbs past the other skills, as a note': {
      files: {
        'skills/socks/SKILL.md': withBody('[a](../../library/wool.md)'),
        'library/wool.md': '',
      },
      title: '../../library/wool.md is outside the skill',
      at: '../../library/wool.md',
      severity: 'note',
    },
    'a shared file of a skill that is opened alone': {
      files: { 'SKILL.md': withBody('[a](../shared/wool.md)') },
      title: '../shared/wool.md is outside the skill',
      at: '../shared/wool.md',
    },
    'a needed file, ahead of the background': {
      text: withBody('[a](../README.md) [b](../sizes.md)'),
      files: { 'README.md': '', 'sizes.md': '' },
      title: '../sizes.md is outside the skill',
      at: '../sizes.md',
    },
    'a script of a repository that is also a plugin, as a note': {
      text: withBody('Run `scripts/a.sh`.'),
      files: { 'scripts/a.sh': '', '.claude-plugin/plugin.json': '{ "name": "laundry" }' },
      title: 'scripts/a.sh is not in the skill, only above it',
      at: 'scripts/a.sh',
      severity: 'note',
    },
    'links in a reference, once': {
      text: withBody('Read a.md.'),
      files: { 'socks/a.md': '[b](../b.md) [c](../c.md)', 'b.md': '', 'c.md': '' },
      title: '../b.md is outside the skill',
      at: '../b.md',
    },
    'a shared file': {
      text: withBody('[a](../shared/a.md)'),
      files: { 'shared/a.md': '' },
      title: '../shared/a.md is outside the skill',
      at: '../shared/a.md',
    },
    'a mentioned path': {
      text: withBody('Run `../../scripts/a.py`.'),
      title: '../../scripts/a.py is outside the skill',
      at: '../../scripts/a.py',
    },
    'a neighbour whose file is misspelt, as a note': {
      text: withBody('[a](../shoes/Skill.md)'),
      files: { 'shoes/Skill.md': skillText('shoes') },
      title: 'It links to the skill in shoes/',
      at: '../shoes/Skill.md',
      severity: 'note',
    },
    'the skill next door, as a note': {
      text: withBody('[a](../shoes/SKILL.md)'),
      files: { 'shoes/SKILL.md': skillText('shoes') },
      title: 'It links to the skill in shoes/',
      at: '../shoes/SKILL.md',
      severity: 'note',
    },
  },
})
