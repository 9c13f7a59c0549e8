import { heading, openZip, skillRows, start } from './support/app.ts'
import { skillText } from './support/files.ts'
import { expect, test } from './support/test.ts'

const plugins = [
  { name: 'herbs', source: './herbs' },
  { name: 'trees', source: './trees' },
  { name: 'gone', source: './old' },
  { name: 'far', source: { source: 'github', repo: 'ann/far' } },
]

test('Discover groups a marketplace by plugin, and shows its faults', async ({ page }) => {
  await start(page)
  await openZip(page, 'shed.zip', {
    'shed/.claude-plugin/marketplace.json': JSON.stringify(
      { name: 'shed', owner: { name: 'Ann' }, plugins },
      null,
      2,
    ),
    'shed/herbs/skills/water/SKILL.md': skillText('water'),
    'shed/trees/skills/water/SKILL.md': skillText('water'),
    'shed/trees/skills/young/prune/SKILL.md': skillText('prune'),
  })
  await expect(heading(page)).toContainText('3 skills load')
  await expect(page.locator('[data-part=skills]').getByRole('heading', { level: 3 })).toHaveText([
    /^Plugin herbs 1 skill, .+ tokens in the catalog$/,
    /^Plugin trees 1 skill/,
    'In no plugin',
    /^Plugin gone 0 skills/,
    'Plugin far not fetched from ann/far',
  ])
  await expect(skillRows(page, 'trees:water')).toBeVisible()
  await expect(skillRows(page, 'No plugin ships this skill')).toContainText('prune')
  await expect(page.locator('[data-part=collisions]')).toHaveCount(0)

  await page.getByRole('button', { name: './old does not exist' }).click()
  await expect(page.getByRole('button', { name: 'plugin-path-broken · line 17' })).toBeVisible()
})

test('a skill whose manifest is refused says so beside its file', async ({ page }) => {
  await start(page)
  await openZip(page, 'shed.zip', {
    '.claude-plugin/marketplace.json': '{',
    'herbs/skills/mint/SKILL.md': skillText('mint'),
  })
  await page.getByRole('button', { name: 'Show', exact: true }).first().click()
  await expect(page.getByRole('button', { name: 'Not valid JSON' })).toBeVisible()
  await skillRows(page, 'a manifest is refused').click()
  await expect(page.getByRole('tabpanel')).toContainText('Correct what the findings show')

  await page.getByRole('button', { name: 'Runtime:' }).click()
  await page.getByRole('menuitemradio', { name: 'Claude Code' }).click()
  await skillRows(page, 'a manifest is refused').click()
  await expect(page.getByRole('tabpanel')).toContainText('Correct what the findings show')
})
