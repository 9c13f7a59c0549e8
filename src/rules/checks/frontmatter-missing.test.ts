import { ruleTests } from '../../testing/rule-tests.ts'
import { skillText } from '../../testing/workspace.ts'

ruleTests('frontmatter-missing', {
  valid: { frontmatter: skillText('socks') },
  invalid: {
    'plain Markdown': {
      text: '# Socks\r\n',
      title: 'No frontmatter',
      unsafe: '---\r\nname: socks\r\ndescription:\r\n---\r\n\r\n# Socks\r\n',
    },
    'an empty file': {
      text: '',
      title: 'The file is empty',
      unsafe: '---\nname: socks\ndescription:\n---\n\n',
    },
    'a file that no scan reaches, as a warning': {
      text: skillText('socks'),
      files: { 'shoes/skill.md': '# Shoes' },
      title: 'No frontmatter',
      unsafe: '---\nname: shoes\ndescription:\n---\n\n# Shoes',
      severity: 'warning',
    },
  },
})
