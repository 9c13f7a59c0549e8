import { ruleTests } from '../../testing/rule-tests.ts'
import { skillText } from '../../testing/workspace.ts'

ruleTests('skill-too-deep', {
  valid: { 'six levels': { files: { '1/2/3/4/5/a/SKILL.md': skillText('a') } } },
  invalid: {
    'seven levels': {
      files: { '1/2/3/4/5/6/a/SKILL.md': skillText('a') },
      title: 'It is 7 folders deep',
    },
    'a test’s input, as a note': {
      files: { '1/tests/fixtures/4/5/6/a/SKILL.md': skillText('a') },
      title: 'It is 7 folders deep',
      severity: 'note',
    },
    'a skill that is only named like a folder of samples': {
      files: { '1/2/3/4/5/6/test/SKILL.md': skillText('test') },
      title: 'It is 7 folders deep',
    },
  },
})
