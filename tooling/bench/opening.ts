import type { Page } from '@playwright/test'
import { dropFolder, type Stage, untilIdle } from './stage.ts'

/** From the drop to the verdict on that folder, in ms. */
export async function openFolder(
  page: Page,
  address: string,
  folder: string,
  count: number,
): Promise<number> {
  await page.goto(address)
  await untilIdle(page)
  const timing = await page.evaluateHandle(
    (total) => ({
      elapsed: new Promise<number>((resolve) => {
        let start = 0
        window.addEventListener('drop', () => (start = performance.mark('drop').startTime), {
          capture: true,
        })
        new MutationObserver(() => {
          const figure = document.querySelector('nav a')?.textContent ?? ''
          if (figure.includes(`of ${total} load`)) resolve(performance.now() - start)
        }).observe(document, { childList: true, characterData: true, subtree: true })
      }),
    }),
    count.toLocaleString('en-US'),
  )
  const watch = await page.evaluateHandle(awaitWatch)
  await dropFolder(page, folder)
  const opening = await timing.evaluate(({ elapsed }) => elapsed)
  await watch.evaluate(({ begun }) => begun)
  return opening
}

/** Chromium 156 crashes if a private profile closes while a folder's watch is still being set up. */
export function awaitWatch(): { begun: Promise<void> } {
  const { prototype } = Reflect.get(window, 'FileSystemObserver')
  const { observe } = prototype
  return {
    begun: new Promise((resolve) => {
      prototype.observe = function (...args: unknown[]): Promise<void> {
        return observe.apply(this, args).finally(resolve)
      }
    }),
  }
}

/** The floor: list every folder and read the wanted files, 32 at a time, and do nothing with them. */
export function walkAndRead(
  { address, withPage }: Stage,
  folder: string,
  wanted = /^SKILL\.md$/,
): Promise<number> {
  return withPage(async (page) => {
    await page.goto(`${address}blank`)
    const timing = await page.evaluateHandle(
      (names) => ({
        elapsed: new Promise<number>((resolve) => {
          window.addEventListener('dragover', (event) => event.preventDefault())
          window.addEventListener('drop', async (event) => {
            event.preventDefault()
            const start = performance.now()
            const root = await event.dataTransfer?.items[0]?.getAsFileSystemHandle?.()
            const queue = root ? [root] : []
            let busy = 0
            const next = (): void => {
              if (queue.length === 0 && busy === 0) resolve(performance.now() - start)
              for (const handle of queue.splice(0, 32 - busy)) void visit(handle)
            }
            const visit = async (handle: (typeof queue)[number]): Promise<void> => {
              busy++
              if (handle.kind === 'file') await (await handle.getFile()).arrayBuffer()
              else
                for await (const child of handle.values())
                  if (child.kind === 'directory' || names.test(child.name)) queue.push(child)
              busy--
              next()
            }
            next()
          })
        }),
      }),
      wanted,
    )
    await dropFolder(page, folder)
    return timing.evaluate(({ elapsed }) => elapsed)
  })
}

/** Of the page and its workers, in MB. */
export async function memoryOf(page: Page): Promise<number> {
  type Measuring = { measureUserAgentSpecificMemory(): Promise<{ bytes: number }> }
  const { bytes } = await page.evaluate(() =>
    (performance as unknown as Measuring).measureUserAgentSpecificMemory(),
  )
  return bytes / 1e6
}
