import { ruleTests } from '../../testing/rule-tests.ts'
import { skillText } from '../../testing/workspace.ts'

ruleTests('skill-loose-file', {
  valid: {
    'a command in a group called skill': { files: { 'commands/skill/new.md': skillText('new') } },
    'a page of a website': {
      files: { 'docs/skills/a/a.md': '---\ntitle: Socks\ndescription: About the skill.\n---\n' },
    },
    'the source of a generated skill': { files: { 'skills/SKILL.src.md': skillText('socks') } },

    'a README': { files: { 'README.md': skillText('socks') } },
    'a note with no description': { files: { 'ideas.md': '# Ideas' } },
    'an agent': { text: skillText('socks'), files: { 'agents/sorter.md': skillText('sorter') } },
    'a page of the docs': {
      text: skillText('socks'),
      files: { 'docs/intro.md': skillText('intro') },
    },
  },
  invalid: {
    'a file among skills': {
      text: skillText('socks'),
      files: { 'shoes.md': skillText('shoes') },
      title: 'shoes.md looks like a skill',
      unsafe: { moveTo: 'shoes/SKILL.md' },
    },
    'a file named for its folder': {
      files: { 'skills/shoes/shoes.md': skillText('shoes') },
      title: 'shoes.md looks like a skill',
      unsafe: { moveTo: 'skills/shoes/SKILL.md' },
    },
    'the extension that Notepad adds': {
      files: { 'shoes/SKILL.md.txt': skillText('shoes') },
      title: 'SKILL.md.txt looks like a skill',
      unsafe: { moveTo: 'shoes/SKILL.md' },
    },
    'a file whose name is taken': {
      text: skillText('socks'),
      files: { 'socks.md': skillText('socks', 'Darns them.') },
      title: 'socks.md looks like a skill',
    },
    'an edition of a skill that loads': {
      text: skillText('socks'),
      files: { 'socks.md': skillText('socks') },
      title: 'socks.md looks like a skill',
      severity: 'note',
    },
  },
})
