import { parentPort } from 'node:worker_threads'
import { checkShare } from './threads.ts'

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- It is no window.
parentPort?.once('message', async (share) => parentPort?.postMessage(await checkShare(share)))
