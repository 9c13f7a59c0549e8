import { createContext, use, useEffect, useMemo, useState } from 'react'
import { useStore as useZustand } from 'zustand'
import type { State } from '../store/state.ts'
import { useStore } from '../store/store.ts'
import type { Engine, QueryOptions, QueryResult } from './engine.ts'
import type { Query } from './query.ts'

export const EngineContext = createContext<Engine | undefined>(undefined)

export function useEngine(): Engine {
  const engine = use(EngineContext)
  if (!engine) throw new Error('The app is rendered outside an EngineContext')
  return engine
}

export function useEngineEpoch(): number {
  return useZustand(useEngine().epoch)
}

/**
 * Asks the worker, and again whenever files, settings or `params` change. `params` is JSON data.
 * The latest answer for this workspace stays up while the next is computed.
 */
export function useQuery<Params, Answer>(
  query: Query<Params, Answer>,
  params: NoInfer<Params>,
  { settled, patched }: QueryOptions = {},
): QueryResult<Answer> {
  const { follow } = useEngine()
  const ask = useMemo(() => follow(query, { settled, patched }), [follow, query, settled, patched])
  const id = useStore((state) => state.workspace.id)
  const settings = useStore((state) => state.settings)
  const epoch = useEngineEpoch()
  const question = JSON.stringify([params])
  const [result, setResult] = useState<QueryResult<Answer> & { id: string }>()

  useEffect(() => {
    let drop: (() => void) | undefined
    function askOf({ workspace }: State): void {
      drop?.()
      if (workspace.id === id && workspace.sources.length > 0)
        drop = ask(JSON.parse(question)[0], (next) => setResult({ ...next, id }))
    }
    askOf(useStore.getState())
    // A keystroke goes to the worker at once, without first drawing the last answer again.
    const stop = useStore.subscribe((state, before) => {
      if (state.workspace.sources !== before.workspace.sources) askOf(state)
    })
    return () => {
      stop()
      drop?.()
    }
  }, [ask, question, id, settings, epoch])

  return result?.id === id ? result : {}
}
