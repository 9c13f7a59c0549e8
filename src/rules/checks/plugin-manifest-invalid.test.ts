import { marketplace, pluginAt } from '../../testing/plugins.ts'
import { ruleTests } from '../../testing/rule-tests.ts'

const herbs = { name: 'herbs', source: './' }

ruleTests('plugin-manifest-invalid', {
  valid: {
    'a byte-order mark and an unknown key': {
      files: pluginAt('', '\uFEFF{"name": "herbs", "soil": [1.5e3, null]}'),
    },
    'a dependency in another marketplace': {
      files: marketplace({ ...herbs, dependencies: ['soil@yard'] }),
    },
  },
  invalid: {
    'a trailing comma': {
      files: pluginAt('', '{\r\n  "name": "herbs",\r\n}\r\n'),
      title: 'Not valid JSON from here on',
      at: '}',
    },
    'a marketplace with no owner': {
      files: { '.claude-plugin/marketplace.json': '{\n"name": "shed", "plugins": []}' },
      title: '“owner” must be an object',
      at: '{',
    },
    'a marketplace with a Chinese name': {
      files: { '.claude-plugin/marketplace.json': '{"name": "花园", "owner": {}, "plugins": []}' },
      title: '“name” must be ASCII text without spaces',
      at: '"花园"',
    },
    'a path with no ./': {
      files: pluginAt('', { name: 'herbs', skills: ['./', 'bed'] }),
      title: '“skills” must be a path that starts with ./',
      at: '"bed"',
    },
    'a list of bare names, once': {
      files: pluginAt('', { name: 'herbs', skills: ['mint', 'sage'] }),
      title: '“skills” must be a path that starts with ./',
      at: '"mint"',
    },
    'a folder of agents': {
      files: pluginAt('', { name: 'herbs', agents: './agents' }),
      title: '“agents” must be a path such as ./agents/a.md',
      at: '"./agents"',
    },
    'two entries of one name': {
      files: marketplace(herbs, herbs),
      title: 'An earlier plugin is already named “herbs”',
      at: '"herbs"',
    },
    'a dependency that is not there': {
      files: marketplace({ ...herbs, dependencies: ['soil'] }),
      title: 'The marketplace has no “soil”',
      at: '"soil"',
    },
    'a lenient entry beside a manifest': {
      files: {
        ...marketplace({ ...herbs, strict: false, skills: './' }),
        ...pluginAt('', { name: 'herbs' }),
      },
      title: '“strict” is false, but the plugin has a plugin.json',
      at: 'false',
    },
  },
})
