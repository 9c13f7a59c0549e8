import { ruleTests, withField, withFrontmatter } from '../../testing/rule-tests.ts'

const described = (description, more) =>
  withFrontmatter(`name: socks\ndescription: ${description}\n${more}`)
const LIST = 'triggers:\n  - one went missing\n  - tidy my drawer'
const unseen = (text, at, key = at) => ({
  text,
  at,
  title: `The model does not see the key “${key}”`,
})

ruleTests('triggers-unseen', {
  valid: {
    'phrases that the description has in other forms': described('Tidies drawers.', LIST),
    'phrases under a key that is shown': withField(`when_to_use: A sock is missing.\n${LIST}`),
    'Chinese phrases that are repeated': described(
      '整理抽屉里的袜子。',
      'triggers: 整理袜子、抽屉',
    ),
    'a skill that no model chooses': withField(`disable-model-invocation: true\n${LIST}`),
    'a slash command': withField('trigger: /drawer'),
    'words for a marketplace': withField('keywords: [drawer]\ntags: [home]'),
    'no phrases': withField('triggers: true\nmetadata: text'),
  },
  invalid: {
    'a list': unseen(withField(LIST), 'triggers'),
    'one line': unseen(withField('trigger_phrases: odd pair, drawer'), 'trigger_phrases'),
    Chinese: unseen(described('整理袜子。', '触发词: 抽屉太乱，少了一只'), '触发词'),
    metadata: unseen(withField('metadata:\n  triggers: drawer'), 'metadata', 'metadata.triggers'),
    'beside a description that says when': {
      ...unseen(described('Use when laundry is mixed.', LIST), 'triggers'),
      severity: 'note',
    },
  },
})
