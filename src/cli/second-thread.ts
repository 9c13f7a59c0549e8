import { parentPort } from 'node:worker_threads'
import { checkShare } from './threads.ts'

// Nearly every large folder needs these, and the first thread is still reading it.
void import('../rules/map/markdown.ts')
void import('../skill-scripts/analysis/shell.ts')

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- It is no window.
parentPort?.once('message', async (share) => parentPort?.postMessage(await checkShare(share)))
