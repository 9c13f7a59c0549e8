import { parentPort, workerData } from 'node:worker_threads'
import { checkShare } from './threads.ts'

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- It is no window.
parentPort?.postMessage(await checkShare(workerData))
