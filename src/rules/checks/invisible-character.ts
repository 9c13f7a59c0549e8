import { brief, counted, number } from '../../base/format.ts'
import type { Fix } from '../fix.ts'
import { afterEdits } from '../helpers/edits.ts'
import { disguisedKeyIn, type Invisible, invisibleIn, removal } from '../helpers/invisible.ts'
import { bodyStartOf } from '../map/documents.ts'
import { mapOf } from '../map/map.ts'
import type { Finding, Rule } from '../rule.ts'

type Params = Omit<Invisible, 'runs'>

/** One finding for each kind, at its first place, with a fix that removes them all. */
export const invisibleCharacter: Rule<'invisible-character', Params> = {
  id: 'invisible-character',
  severity: 'warning',
  ground: 'advice',
  summary: {
    en: 'A text that the model may read has characters that a person cannot see, or that reorder what a person sees.',
    zh: '模型可能读到的文字里有人眼看不见的字符，或会改变显示顺序的字符。',
  },
  message: {
    en: ({ kind, code, count, hidden }) => ({
      title: `${counted(
        count,
        {
          'hidden-text': 'hidden character',
          direction: 'direction-changing character',
          'zero-width': 'zero-width character',
          control: 'control character',
        }[kind],
      )} (${code})`,
      detail: `The model reads something other than what you see${hidden ? `, namely “${brief(hidden)}”` : ''}. Such characters can hide an instruction or break a command. Remove them unless you put them there.`,
      fixLabel: count === 1 ? 'Remove the character' : 'Remove the characters',
    }),
    zh: ({ kind, code, count, hidden }) => ({
      title: `${number(count)} 个${
        {
          'hidden-text': '隐藏字符',
          direction: '改变文字方向的字符',
          'zero-width': '零宽字符',
          control: '控制字符',
        }[kind]
      }（${code}）`,
      detail: `模型读到的和你看到的不一样${hidden ? `，其中藏着“${brief(hidden)}”` : ''}。这类字符可能隐藏指令，也可能让命令失效。如果不是有意为之，请删除。`,
      fixLabel: '删除这些字符',
    }),
  },
  inFile(file) {
    // `description-missing` tells of those in that key.
    const key = disguisedKeyIn(file)
    return findingsIn(file).flatMap(({ params, span, fix }) => {
      const { edits } = fix
      if (key && edits.every(({ start, end }) => start >= key.start && end <= key.end)) return []
      const { name } = afterEdits(file, edits)
      const claims = name === file.name ? undefined : name
      const isInBody = (span?.start ?? 0) >= file.analyse(bodyStartOf)
      const mild = params.kind === 'zero-width' && isInBody
      return { params, span, mild, fix: { ...fix, claims } }
    })
  },
  async inBundle(bundle) {
    const [, ...references] = (await bundle.analyse(mapOf)).documents
    return references.flatMap((document) =>
      document.content
        .analyse(findingsIn)
        .map((finding) => ({ ...finding, in: document, mild: !mayDeceive(finding.params) })),
    )
  },
  // A script has its own uses for colour codes and the like.
  inScript: (script) =>
    script
      .analyse(findingsIn)
      .flatMap(({ params, span }) => (mayDeceive(params) ? { params, span } : [])),
}

function findingsIn({ text }: { text: string }): (Finding<Params> & { fix: Fix })[] {
  return invisibleIn(text).map(({ runs, ...params }) => ({
    params,
    span: runs[0],
    // Not safe: whoever hid something here, the author should see it before it goes.
    fix: { safe: false, edits: runs.map(removal) },
  }))
}

/** The rest mostly come with text that was pasted from a page or a terminal. */
function mayDeceive({ kind }: Params): boolean {
  return kind === 'hidden-text' || kind === 'direction'
}
