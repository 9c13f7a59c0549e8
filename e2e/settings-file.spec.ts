import { heading, openZip, start } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { skillText } from './support/files.ts'
import { expect, test } from './support/test.ts'

const fern = skillText(
  'fern',
  'Waters the plants in the shade.',
  'Read [this](references/gone.md).',
)

test('the settings file is obeyed, and takes a rule that is switched off', async ({ page }) => {
  await start(page)
  // As the first entry, it stands where a share zip has its manifest.
  await openZip(page, 'garden.zip', {
    'skill-playground.json': '{ "ignore": ["weeds"] }',
    'fern/SKILL.md': fern,
    'weeds/SKILL.md': 'No frontmatter.',
  })
  await expect(heading(page)).toContainText('will break in use')
  await expect(page.getByRole('button', { name: 'applies: 1 skill ignored.' })).toBeVisible()
  await expect(page.getByRole('alert').filter({ hasText: 'garden.zip' })).toHaveCount(0)

  await page.getByRole('button', { name: 'Options' }).click()
  await page.getByRole('button', { name: /rules/i }).click()
  const dialog = page.getByRole('dialog', { name: 'Rules' })
  await dialog.getByLabel('link-broken', { exact: true }).uncheck()
  await dialog.getByRole('button', { name: 'Write to skill-playground.json' }).press('Enter')
  await expect(dialog).toBeHidden()
  await expect(page.getByRole('button', { name: '1 rule off; 1 skill ignored.' })).toBeVisible()
  await expect(heading(page)).toHaveText('The skill loads.')
  await page.getByRole('button', { name: '1 rule off; 1 skill ignored.' }).press('Enter')
  await expect(page.locator('.view-lines')).toContainText('link-broken')
  await expectAccessible(page, 'the settings file')
})
