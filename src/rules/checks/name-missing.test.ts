import { ruleTests, withDescription, withFrontmatter } from '../../testing/rule-tests.ts'
import { skillText } from '../../testing/workspace.ts'

ruleTests('name-missing', {
  valid: { 'a name': skillText('socks'), 'a file with no frontmatter at all': '# Socks' },
  invalid: {
    'a mirror for a client that goes by the folder': {
      files: {
        '.agents/skills/a/SKILL.md': '---\nname: a\ndescription: Pairs socks.\n---\nPair.',
        '.claude/skills/a/SKILL.md': '---\ndescription: Pairs socks.\n---\nPair.',
      },
      title: 'No name',
      severity: 'note',
      safe: '---\nname: a\ndescription: Pairs socks.\n---\nPair.',
    },
    'no key': {
      text: withFrontmatter('description: Sorts.'),
      title: 'No name',
      safe: withDescription('Sorts.'),
    },
    'no value': {
      text: withFrontmatter('name:\ndescription: Sorts.'),
      title: 'No name',
      at: 'name',
      safe: withDescription('Sorts.'),
    },
    'a folder that YAML would take for a number': {
      files: { '007/SKILL.md': withFrontmatter('description: Sorts.') },
      title: 'No name',
      safe: skillText('"007"', 'Sorts.'),
    },
    'a folder that is no valid name': {
      files: { 'My Socks/SKILL.md': withFrontmatter('description: Sorts.') },
      title: 'No name',
    },
    'a misspelt key': {
      text: withFrontmatter('nmae: socks\ndescription: Sorts.'),
      title: 'No name',
    },
  },
})
