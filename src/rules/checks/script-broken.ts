import { baseName } from '../../base/paths.ts'
import { lineAt } from '../../base/text.ts'
import { outlineOf, type Script } from '../../skill-scripts/analysis/script.ts'
import { syntaxErrorIn } from '../../skill-scripts/analysis/syntax-errors.ts'
import { pointerIn } from '../helpers/pointers.ts'
import { goneImports } from '../map/imports.ts'
import type { Analysable, Rule } from '../rule.ts'

type Params = { script: string; module?: string }

// With `<org>` to fill in, it is a list of commands to copy from, which nobody runs whole.
const BLANK = /<[\w-]+>/

export const scriptBroken: Rule<'script-broken', Params> = {
  id: 'script-broken',
  severity: 'warning',
  ground: 'advice',
  breaks: 'failing-script',
  summary: {
    en: 'A script has a syntax error, or imports a local file that is not there.',
    zh: '脚本有语法错误，或导入了不存在的本地文件。',
  },
  message: {
    en: ({ script, module }) =>
      module
        ? {
            title: `${script} imports ${module}, which is not there`,
            detail:
              'The script fails when it comes to this line. Add the file, or correct the path.',
          }
        : {
            title: `${script} has a syntax error`,
            detail:
              'It cannot run as it stands, so the model must mend it or do without. The fault is on this line or shortly before it: run the script for its interpreter’s own message.',
          },
    zh: ({ script, module }) =>
      module
        ? {
            title: `${script} 导入的 ${module} 不存在`,
            detail: '脚本运行到这一行就会失败。请补上文件或改正路径。',
          }
        : {
            title: `${script} 有语法错误`,
            detail:
              '脚本无法照原样运行，模型只能自己修补或放弃使用。问题在这一行或稍前的位置，运行一下就能看到解释器的具体报错。',
          },
  },
  async inScript(script, bundle) {
    if (pointerIn(script.text)) return undefined
    const name = baseName(script.path)
    const error = await script.analyse(errorIn)
    if (error !== undefined) {
      const span = lineAt(script.text, error)
      const mild =
        script.language === 'shell' && BLANK.test(script.text.slice(span.start, span.end))
      return { params: { script: name }, span, mild }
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
