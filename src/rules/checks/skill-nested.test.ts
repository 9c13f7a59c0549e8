import { ruleTests } from '../../testing/rule-tests.ts'
import { skillText } from '../../testing/workspace.ts'

ruleTests('skill-nested', {
  valid: {
    'skills below one at the top': {
      files: { 'SKILL.md': skillText('skills'), 'more/a/SKILL.md': skillText('a') },
    },
  },
  invalid: {
    'one that the outer skill leads to': {
      text: skillText('socks', undefined, 'For wool, see [this](kinds/wool/SKILL.md).'),
      files: { 'socks/kinds/wool/SKILL.md': skillText('wool') },
      title: 'It serves as a file of socks',
      severity: 'note',
    },
    'a sample': {
      text: skillText('socks'),
      files: { 'socks/templates/new/SKILL.md': skillText('new') },
      title: 'It serves as a file of socks',
      severity: 'note',
    },
    'a plain document, and nothing else about it': {
      text: skillText('socks'),
      files: {
        'socks/kinds/wool/SKILL.md': '# Wool\n\nSee [sizes](../../references/sizes.md).',
        'socks/references/sizes.md': '',
      },
      title: 'It serves as a file of socks',
      severity: 'note',
    },
    'one that the outer skill only calls by name': {
      text: skillText('socks', undefined, 'Then use the skill wool.'),
      files: { 'socks/wool/SKILL.md': skillText('wool') },
      title: 'It is inside socks',
    },

    'a skill in a skill': {
      text: skillText('socks'),
      files: { 'socks/references/a/SKILL.md': skillText('a') },
      title: 'It is inside socks',
    },
  },
})
