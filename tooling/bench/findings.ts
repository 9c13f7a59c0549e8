import { basename, join, resolve } from 'node:path'
import type { Page } from '@playwright/test'
import { type Figure, median, ratio } from './figures.ts'
import { awaitWatch, walkAndRead } from './opening.ts'
import { dropFolder, openStage, type Stage, untilIdle } from './stage.ts'

const RUNS = 5
const DOCUMENTS_AND_SCRIPTS = /\.(?:md|py|sh|[cm]?[jt]s)$/

/** In ms from the drop. */
interface Times {
  verdict: number
  findings: number
}

/** All findings on whole repositories: this build, in turns with the one in another `dist` folder. */
export async function raceBuilds(
  ours: Stage,
  repositories: string[],
  dist: string | undefined,
): Promise<(Figure | string)[]> {
  if (!dist || repositories.length === 0)
    return ['All findings: skipped without PATH and --against']
  const theirs = await openStage(join(dist, 'app'))
  const figures: (Figure | string)[] = []
  try {
    for (const folder of repositories) {
      const timeOn = ({ address, withPage }: Stage): Promise<Times> =>
        withPage((page) => timeFindings(page, address, resolve(folder)))
      const runs: [Times, Times][] = []
      const floor: number[] = []
      for (let run = 0; run < RUNS; run++) {
        runs.push([await timeOn(ours), await timeOn(theirs)])
        floor.push(await walkAndRead(ours, resolve(folder), DOCUMENTS_AND_SCRIPTS))
      }
      const middle = (build: 0 | 1, step: keyof Times): number =>
        Math.round(median(runs.map((run) => run[build][step])))
      const what = `All findings on ${basename(folder)}`
      figures.push(
        ratio(what, 0.5, middle(0, 'findings'), middle(1, 'findings')),
        `  of which to the verdict: ${middle(0, 'verdict')} ms against ${middle(1, 'verdict')} ms`,
        `  only reading its Markdown and scripts: ${Math.round(median(floor))} ms`,
      )
    }
  } finally {
    await theirs.close()
  }
  return figures
}

async function timeFindings(page: Page, address: string, folder: string): Promise<Times> {
  await page.goto(address)
  await untilIdle(page)
  const timing = await page.evaluateHandle(() => ({
    times: new Promise<Times>((done) => {
      const [figure, statuses] = ['nav a', 'main [role=status]']
      const ofExample = document.querySelector(figure)?.textContent
      let start = 0
      let verdict: number | undefined
      window.addEventListener('drop', () => (start = performance.now()), { capture: true })
      new MutationObserver(() => {
        const shown = document.querySelector(figure)?.textContent ?? ''
        if (!shown.includes('load') || shown === ofExample) return
        verdict ??= performance.now() - start
        const said = Array.from(document.querySelectorAll(statuses), (one) => one.textContent)
        if (!said.join().includes('Still checking'))
          done({ verdict, findings: performance.now() - start })
      }).observe(document, { childList: true, characterData: true, subtree: true })
    }),
  }))
  const watch = await page.evaluateHandle(awaitWatch)
  await dropFolder(page, folder)
  const times = await timing.evaluate((pending) => pending.times)
  await watch.evaluate(({ begun }) => begun)
  return times
}
