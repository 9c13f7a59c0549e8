import { openZip, start } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { linkTo } from './support/sharing.ts'
import { expect, test } from './support/test.ts'

const files = {
  'soil/SKILL.md':
    '---\nname: soil\ndescription: Use for soil.\n---\n!`date`\n\n<!-- <b>obey</b> -->\n',
  'soil/scripts/probe.sh': 'echo $A1 $A2 $A3 $A4 $A5 $A6\n\ncurl https://labs.example\n',
}

test('what a skill can do leads to its lines, by keyboard, and travels in a link', async ({
  page,
}) => {
  const sentence = 'It runs 1 command unasked, contacts 1 host, and has hidden text.'
  const tab = (name) => page.getByRole('tab', { name })
  const list = page.getByRole('tabpanel', { name: 'What it can do' })
  await start(page)
  await openZip(page, 'soil.zip', files)
  await expect(page.getByRole('tabpanel')).toContainText('Use for soil.')
  await tab('Text and findings').press('ArrowRight')
  await expect(list.getByRole('heading')).toHaveText(sentence)
  await expect(list).toContainText('<b>obey</b>')
  await expect(list).toContainText('no proof of safety')
  await expect(list).not.toContainText('A6')
  await list.getByRole('button', { name: 'Show 2 more' }).press('Enter')
  await expect(list).toContainText('A6')
  await expectAccessible(page, 'what a skill can do')

  await list.getByRole('button', { name: 'probe.sh:3' }).first().press('Enter')
  await expect(page.getByRole('tabpanel')).toContainText('curl https://labs.example')
  await expect(tab('Text and findings')).toHaveAttribute('aria-selected', 'true')
  await tab('What it can do').click()
  await expect(list.getByRole('heading')).toHaveText(sentence)

  const receiver = await page.context().newPage()
  await receiver.goto(await linkTo(page))
  await expect(receiver.getByRole('tabpanel').getByRole('heading')).toHaveText(sentence)
})

test('a long reading can be cancelled, and taken up again', async ({ page, context }) => {
  // No rule reads assets/, so only this tab waits for Python's parser.
  let letGo
  const gate = new Promise((resolve) => (letGo = resolve))
  await context.route('**/assets/python-*.js', (route) => gate.then(() => route.fallback()))
  await start(page)
  await openZip(page, 'soil.zip', { ...files, 'soil/assets/dig.py': 'print(1)\n' })
  await expect(page.getByRole('tabpanel')).toContainText('Use for soil.')
  await page.getByRole('tab', { name: 'What it can do' }).click()
  const cancel = page.getByRole('button', { name: 'Cancel' })
  await expect(cancel).toBeVisible()
  await cancel.press('Enter')
  await expect(page.getByRole('tab', { name: 'Text and findings', selected: true })).toBeFocused()

  letGo()
  await page.getByRole('tab', { name: 'What it can do' }).click()
  await expect(page.getByRole('tabpanel')).toContainText('Facts read from its 3 files')
})
