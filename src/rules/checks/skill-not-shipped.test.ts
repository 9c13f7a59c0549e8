import { marketplace, pluginAt, skillsAt } from '../../testing/plugins.ts'
import { ruleTests } from '../../testing/rule-tests.ts'

const title = 'No plugin ships this skill'
const herbs = { ...pluginAt('', { name: 'herbs' }), ...skillsAt('skills/mint') }

ruleTests('skill-not-shipped', {
  valid: {
    'a folder with no manifest': { files: skillsAt('drafts/sage') },
    'a skill for working on the repository': {
      files: { ...herbs, ...skillsAt('.claude/skills/release') },
    },
    'a test’s input': { files: { ...herbs, ...skillsAt('tests/broken') } },
    'a copy of a shipped skill': { files: { ...herbs, ...skillsAt('ports/mint') } },
    'a sample inside a shipped skill': {
      files: { ...herbs, ...skillsAt('skills/mint/assets/sample') },
    },
    'a skill beside a plugin that no marketplace lists': {
      files: { ...pluginAt('herbs', { name: 'herbs' }), ...skillsAt('oak') },
    },
    'a marketplace that names its own repository by its address': {
      files: {
        ...herbs,
        ...marketplace({ name: 'herbs', source: { source: 'github', repo: 'ann/herbs' } }),
      },
      profile: 'claude-code',
    },
    'the skills of a broken manifest': { files: { ...herbs, ...pluginAt('', '{') } },
  },
  invalid: {
    'one that an entry’s list leaves out': {
      files: {
        ...marketplace({ name: 'herbs', source: './', skills: ['./skills/mint'] }),
        ...skillsAt('skills/mint', 'skills/sage'),
      },
      title,
      at: '["./skills/mint"]',
    },
    'several in one folder, once': {
      files: { ...herbs, ...skillsAt('skills/woody/sage', 'skills/woody/thyme') },
      profile: 'claude-code',
      title: 'No plugin ships 2 skills in skills/woody',
      at: '"herbs"',
    },
    'a whole folder that a list passes over, as a note': {
      files: {
        ...pluginAt('', { name: 'herbs', skills: ['./ripe/mint'] }),
        ...skillsAt('ripe/mint', 'green/sage', 'green/thyme'),
      },
      title: 'No plugin ships 2 skills in green',
      at: '["./ripe/mint"]',
      severity: 'note',
    },
    'an example, as a note': {
      files: { ...herbs, ...skillsAt('examples/sage') },
      title,
      at: '"herbs"',
      severity: 'note',
    },
    'a copy of another collection, as a note': {
      files: { ...herbs, ...skillsAt('borrowed/trees/skills/oak') },
      title,
      at: '"herbs"',
      severity: 'note',
    },
    'one in a category folder': {
      files: { ...herbs, ...skillsAt('skills/woody/sage') },
      title,
      at: '"herbs"',
    },
    'an edition outside the plugin’s folder of skills': {
      files: { ...herbs, ...skillsAt('for-chat') },
      title,
      at: '"herbs"',
      severity: 'note',
    },
    'one beside the manifest': {
      files: { ...herbs, ...skillsAt('.claude-plugin/skills/sage') },
      profile: 'claude-code',
      title,
      at: '"herbs"',
    },
    'one in a plugin that the marketplace forgot': {
      files: {
        ...marketplace(),
        ...pluginAt('trees', { name: 'trees' }),
        ...skillsAt('trees/skills/oak'),
      },
      title,
      at: '[',
      severity: 'note',
    },
    'one beside those that the marketplace has': {
      files: { ...marketplace({ name: 'mint', source: './mint' }), ...skillsAt('mint', 'sage') },
      title,
      at: '[',
    },
    'a private one, when a client installs the plugins': {
      files: { ...herbs, ...skillsAt('.claude/skills/release') },
      profile: 'claude-code',
      title,
      severity: 'note',
    },
  },
})
