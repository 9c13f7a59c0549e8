import { heading, openZip, skillRows, start, step, VIEW_IDS } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { skillText } from './support/files.ts'
import { linkTo } from './support/sharing.ts'
import { expect, test } from './support/test.ts'

const welcome = (page) => page.getByRole('complementary', { name: 'New here?' })
const line = (page, text) =>
  page
    .getByRole('list', { name: 'What to do first' })
    .getByRole('listitem')
    .filter({ hasText: text })

test('a newcomer opens a folder, and each line of the triage leads somewhere', async ({ page }) => {
  await start(page)
  await expect(welcome(page)).toBeVisible()
  const long = `# Soil\n${'Dig it. '.repeat(1000)}\n# Water\n${'Pour it. '.repeat(1000)}\n# Prune\nCut.`
  await openZip(page, 'garden.zip', {
    'fern/SKILL.md': skillText('fern', 'Waters ferns.', 'Read [this](references/gone.md).'),
    'moss/SKILL.md': skillText('moss', 'Grows moss. '.repeat(150), 'Wait.'),
    'rose/SKILL.md': skillText('rose', 'Tends roses.', long),
  })
  await expect(heading(page)).toHaveText('All 3 skills load. 1 of them will break in use.')
  await expect(welcome(page)).toBeHidden()
  await expect(line(page, 'description in Claude Code')).toBeVisible()

  // The file that opened by itself follows the line that is shown.
  await line(page, 'description in Claude Code')
    .getByRole('button', { name: 'Show' })
    .press('Enter')
  await expect(page.locator('.view-lines')).toContainText('Grows moss.')
  await line(page, 'break in use').getByRole('button', { name: 'Show' }).press('Enter')
  await expect(skillRows(page)).toHaveText([/fern/])
  await expect(page.locator('.view-lines')).toContainText('Waters ferns.')
  await expectAccessible(page, 'the triage')
  const receiver = await page.context().newPage()
  await receiver.goto(await linkTo(page))
  await expect(skillRows(receiver)).toHaveText([/fern/])

  await receiver.getByRole('button', { name: 'Showing' }).click()
  await skillRows(receiver, 'rose').click()
  await receiver.getByRole('button', { name: 'See tokens by heading' }).click()
  const sections = receiver.getByRole('list', { name: 'Tokens by heading' }).getByRole('button')
  await expect(sections).toHaveText([/^Soil[^A-Z]+$/, /^WaterCut here/, /^PruneLost/])
  await expectAccessible(receiver, 'tokens by heading')

  await step(receiver, 'Discover').click()
  await receiver.getByRole('button', { name: 'See what fits' }).click()
  await expect(receiver.getByText(/The model misses all or part of 1 description/)).toBeVisible()

  await start(receiver)
  await expect(welcome(receiver)).toBeHidden()
})

test('on a phone, a link has no welcome, and its view starts at the top', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 })
  for (const view of VIEW_IDS) {
    await start(page, `#/${view}?example=team`)
    const current = page.locator('[aria-current=page]')
    await expect(current).toHaveAttribute('href', new RegExp(view))
    await expect(current).toBeInViewport({ ratio: 0.5 })
    await expect.poll(async () => (await heading(page).boundingBox())?.y).toBeLessThan(120)
    await expect(welcome(page)).toBeHidden()
    if (view !== 'conversation') continue
    expect((await page.locator('[data-part=lane-a]').boundingBox()).y).toBeLessThan(210)
    for (const name of [/^Scenario: Lost/, /^Skill: /, 'Model: mock', 'Options', 'Show the code'])
      await expect(page.getByRole('button', { name })).toBeInViewport({ ratio: 1 })
  }
  await page.getByRole('button', { name: 'More', exact: true }).click()
  await expect(page.getByRole('button', { name: 'Open…' })).toBeVisible()
})
