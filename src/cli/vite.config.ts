import { copyFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import ranked from 'gpt-tokenizer/bpeRanks/o200k_base'
import { defineConfig, type Plugin, Visitor } from 'vite'
import { packVocabulary } from './vocabulary.ts'

/** Puts `vocabulary.ts` and its file in the place of the library's encoding, to start sooner. */
function packedVocabulary(): Plugin {
  const id = '\0o200k_base'
  return {
    name: 'packed-vocabulary',
    enforce: 'pre',
    resolveId: (source) => (source === 'gpt-tokenizer/encoding/o200k_base' ? id : undefined),
    load(wanted) {
      if (wanted !== id) return undefined
      const source = packVocabulary(ranked)
      this.emitFile({ type: 'asset', fileName: 'assets/o200k_base.bin', source })
      return `
        import { readFileSync } from 'node:fs'
        import { counterOver } from ${JSON.stringify(resolve('src/cli/vocabulary.ts'))}
        export const countTokens = counterOver(readFileSync(new URL('o200k_base.bin', import.meta.url)))`
    },
  }
}

/**
 * Node 20 gives each object that is made as `{ ...a, b }` a hidden class of its own, which slows all
 * code that reads it. With anything before the spread it does not, so this puts a no-op there.
 */
function sharedShapes(): Plugin {
  return {
    name: 'shared-shapes',
    renderChunk(code) {
      const cuts = [0]
      new Visitor({
        ObjectExpression({ properties: [first, second] }) {
          if (first?.type === 'SpreadElement' && second) cuts.push(first.start)
        },
      }).visit(this.parse(code))
      return cuts.map((at, n) => code.slice(at, cuts[n + 1])).join('__proto__: Object.prototype, ')
    },
  }
}

// Every dependency is bundled, so that the installed package needs none.
export default defineConfig({
  publicDir: false,
  plugins: [
    packedVocabulary(),
    sharedShapes(),
    { name: 'types', writeBundle: () => copyFile('src/cli/api.d.ts', 'dist/cli/index.d.ts') },
  ],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    // Node starts sooner on less text, and on fewer files.
    minify: true,
    rolldownOptions: {
      input: ['src/cli/bin.ts', 'src/cli/index.ts', 'src/cli/second-thread.ts'],
      output: {
        codeSplitting: {
          groups: [{ name: 'main', test: /src[\\/]cli[\\/]main\.ts$/ }],
        },
      },
    },
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    reportCompressedSize: false,
  },
})
