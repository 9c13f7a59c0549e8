import { codePoint } from '../../base/format.ts'
import { baseName } from '../../base/paths.ts'
import { lineAt } from '../../base/text.ts'
import { outlineOf, type Script } from '../../skill-scripts/analysis/script.ts'
import { NOT_IN_CODE, syntaxErrorIn } from '../../skill-scripts/analysis/syntax-errors.ts'
import { pointerIn } from '../helpers/pointers.ts'
import { goneImports } from '../map/imports.ts'
import type { Analysable, Rule } from '../rule.ts'

type Params = { script: string; module?: string; encoding?: string; character?: string }

// With `<org>` to fill in, it is a list of commands to copy from, which nobody runs whole.
const BLANK = /\s<[\w-]+>/
const DECLARES_ENCODING = /^(?:.*\n)?[ \t]*#.*coding[:=]/

export const scriptBroken: Rule<'script-broken', Params> = {
  id: 'script-broken',
  severity: 'warning',
  ground: 'advice',
  breaks: 'failing-script',
  summary: {
    en: 'A script has a syntax error or the wrong encoding, or imports a local file that is not there.',
    zh: '脚本有语法错误或编码不对，或导入了不存在的本地文件。',
  },
  message: {
    en({ script, module, encoding, character }) {
      if (module) {
        return {
          title: `${script} imports ${module}, which is not there`,
          detail: 'The script fails when it comes to this line. Add the file, or correct the path.',
        }
      }
      if (encoding) {
        return {
          title: `${script} is not saved as UTF-8`,
          detail: `It seems to be ${encoding}, which its interpreter refuses. Save it as UTF-8.`,
        }
      }
      const cure = character
        ? `Outside a string, Python does not take ${character}. Type the plain sign or space in its place.`
        : 'The fault is on this line or shortly before it: run the script for its interpreter’s own message.'
      return {
        title: `${script} has a syntax error`,
        detail: `It cannot run as it stands, so the model must mend it or do without. ${cure}`,
      }
    },
    zh({ script, module, encoding, character }) {
      if (module) {
        return {
          title: `${script} 导入的 ${module} 不存在`,
          detail: '脚本运行到这一行就会失败。请补上文件或改正路径。',
        }
      }
      if (encoding) {
        return {
          title: `${script} 不是以 UTF-8 保存的`,
          detail: `它看起来是 ${encoding} 编码，解释器会拒绝运行。请另存为 UTF-8。`,
        }
      }
      const cure = character
        ? `Python 不接受字符串以外的 ${character}，请换成半角的符号或空格。`
        : '问题在这一行或稍前的位置，运行一下就能看到解释器的具体报错。'
      return {
        title: `${script} 有语法错误`,
        detail: `脚本无法照原样运行，模型只能自己修补或放弃使用。${cure}`,
      }
    },
  },
  async inScript(script, bundle) {
    if (pointerIn(script.text)) return undefined
    const name = baseName(script.path)
    if (isMisencoded(script))
      return { params: { script: name, encoding: script.saved.encoding.toUpperCase() } }
    const error = await script.analyse(errorIn)
    if (error !== undefined) {
      const span = lineAt(script.text, error)
      const mild =
        script.language === 'shell' && BLANK.test(script.text.slice(span.start, span.end))
      return { params: { script: name, character: strayAt(script, error) }, span, mild }
    }
    return (await goneImports(script, bundle)).map(({ module, start, end }) => ({
      params: { script: name, module },
      span: { start, end },
    }))
  },
}

function errorIn(script: Analysable<Script>): Promise<number | undefined> {
  return syntaxErrorIn(script, () => script.analyse(outlineOf))
}

/** No interpreter reads UTF-16, and Python reads nothing but UTF-8 unless it is told to. */
function isMisencoded({ language, text, saved }: Script): boolean {
  if (saved.encoding.startsWith('utf-16')) return language !== undefined
  return language === 'python' && saved.encoding !== 'utf-8' && !DECLARES_ENCODING.test(text)
}

function strayAt({ language, text }: Script, offset: number): string | undefined {
  const [character = ''] = text.slice(offset, offset + 2)
  const isStray = language === 'python' && NOT_IN_CODE.test(character)
  return isStray ? `${character} (${codePoint(character)})` : undefined
}
