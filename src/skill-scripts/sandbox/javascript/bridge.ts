import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core'
import type { SystemCalls } from './system-calls.ts'

/** Calls one of the steps that `node/main.ts` exports. */
export type Guest = (step: 'main' | 'runDueTimer' | 'reportRejections' | 'nextWait') => number

/** Loads `node/` into QuickJS. Bytes cross as buffers, and everything else as JSON. */
export function connect(
  context: QuickJSContext,
  nodeSource: string,
  calls: SystemCalls,
  hasExited: () => boolean,
): Guest {
  function fromGuest(handle: QuickJSHandle): unknown {
    if (context.typeof(handle) === 'string') return JSON.parse(context.getString(handle))
    return context.getArrayBuffer(handle).consume(({ value }) => value.slice())
  }

  function toGuest(value: unknown): QuickJSHandle {
    if (value instanceof Uint8Array) return context.newArrayBuffer(value.slice().buffer)
    return context.newString(JSON.stringify(value ?? null))
  }

  const systemCall = context.newFunction('systemCall', (name, ...args) => {
    // `process.exit` unwinds by throwing, and a script that catches that must have no more effect.
    if (hasExited()) throw new Error('the process has exited')
    const call = calls[context.getString(name) as keyof SystemCalls] as (
      ...all: unknown[]
    ) => unknown
    return toGuest(call(...args.map(fromGuest)))
  })
  const evaluate = context.newFunction('evaluate', (source, path, type) =>
    context.evalCode(fromGuest(source) as string, fromGuest(path) as string, {
      type: fromGuest(type) as 'global' | 'module',
    }),
  )
  context.setProp(context.global, '__systemCall', systemCall)
  context.setProp(context.global, '__evaluate', evaluate)
  const steps = context.evalCode(`${nodeSource};node`, 'node:internal', { type: 'global' }).unwrap()

  const call = (name: string, ...args: string[]): ReturnType<QuickJSContext['callMethod']> =>
    context.callMethod(
      steps,
      name,
      args.map((text) => context.newString(text)),
    )
  const stringOrError = (result: ReturnType<typeof call>): string | { error: Error } =>
    result.error ? { error: result.error as never } : context.getString(result.value)
  context.runtime.setModuleLoader(
    (id) => stringOrError(call('moduleSource', id)),
    (importer, specifier) => stringOrError(call('moduleId', specifier, importer)),
  )

  return (step) => {
    const result = call(step)
    if (!result.error) return result.value.consume(context.getNumber)
    if (hasExited()) return 0
    throw new Error(JSON.stringify(context.dump(result.error)))
  }
}
