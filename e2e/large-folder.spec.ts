import { heading, openZip, skillRows, start, step } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { skillText } from './support/files.ts'
import { expect, test } from './support/test.ts'

test('findings appear as they are found, and a view opens meanwhile', async ({ page, context }) => {
  // One skill's check stands still for as long as Python's parser does not come.
  let letGo
  const gate = new Promise((resolve) => (letGo = resolve))
  await context.route('**/assets/python-*.js', (route) => gate.then(() => route.fallback()))
  await start(page)
  const weeds = Array.from({ length: 58 }, (_, n) => [
    `weed-${n}/SKILL.md`,
    skillText(`weed-${n}`, `Pulls weed ${n}.`, 'Pull.'),
  ])
  await openZip(page, 'garden.zip', {
    ...Object.fromEntries(weeds),
    'fern/SKILL.md': skillText('fern', 'Waters ferns.', 'Read [this](references/gone.md).'),
    'rose/SKILL.md': skillText('rose', 'Tends roses.', 'Run `python scripts/prune.py`.'),
    'rose/scripts/prune.py': 'print(input("Sure? "))\n',
  })
  const progress = page.getByRole('progressbar', { name: 'Skills checked' })
  await expect(progress).toHaveAttribute('value', '59')
  await expect(heading(page)).toHaveText('All 60 skills load. 1 of them will break in use.')
  await expect(page.getByRole('region', { name: 'Source' })).toBeHidden()
  await page.getByRole('searchbox', { name: 'Search skills' }).fill('rose')
  await skillRows(page, 'rose').click()
  await expect(page.getByText('have not been checked yet')).toBeVisible()
  await expectAccessible(page, 'checks under way')

  await step(page, 'Disclose').click()
  await expect(page.getByTestId('system-prompt')).toContainText('Waters ferns.')
  await step(page, 'Discover').click()
  await expect(progress).toBeVisible()

  letGo()
  await expect(heading(page)).toHaveText('All 60 skills load. 2 of them will break in use.')
  await expect(progress).toBeHidden()
})
