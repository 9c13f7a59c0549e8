import { ruleTests } from '../../testing/rule-tests.ts'
import { skillText } from '../../testing/workspace.ts'

ruleTests('skill-mirrored', {
  valid: {
    'namesakes outside client folders': {
      files: { 'x/a/SKILL.md': skillText('a'), 'y/a/SKILL.md': skillText('a') },
    },
  },
  invalid: {
    'three copies, once': {
      files: Object.fromEntries(
        ['.agents', '.claude', '.cursor'].map((client) => [
          `${client}/skills/a/SKILL.md`,
          skillText('a'),
        ]),
      ),
      title: 'Other clients find it in 2 more places',
      at: 'a',
    },
  },
})
