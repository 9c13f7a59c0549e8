import { baseName, joinPath, parentOf } from '../../base/paths.ts'
import { lineAt } from '../../base/text.ts'
import type { Rule } from '../rule.ts'

type Params = { script: string }

export const scriptShebangCrlf: Rule<'script-shebang-crlf', Params> = {
  id: 'script-shebang-crlf',
  severity: 'warning',
  ground: 'advice',
  breaks: 'failing-script',
  summary: {
    en: 'A script’s #! line ends in CRLF.',
    zh: '脚本的 #! 行以 CRLF 结尾。',
  },
  message: {
    en: ({ script }) => ({
      title: `${baseName(script)} has Windows line ends`,
      detail:
        'Linux and macOS take the CR as part of the #! line, so running the file directly fails with a puzzling “not found”. Save it with LF, and keep it so with eol=lf in .gitattributes.',
      fixLabel: 'Change the line ends to LF',
    }),
    zh: ({ script }) => ({
      title: `${baseName(script)} 用的是 Windows 换行符`,
      detail:
        'Linux 和 macOS 会把 CR 当作 #! 行的一部分，直接运行时只会得到莫名其妙的“not found”。请用 LF 保存，并在 .gitattributes 里用 eol=lf 固定下来。',
      fixLabel: '把换行符改为 LF',
    }),
  },
  async inScript({ path, text, saved, language }, { skill, file, isExecutable }) {
    if (!/^#!.*\r\n/.test(saved.text)) return undefined
    // Every line, since a shell trips over a CR anywhere. A byte-order mark hides a shebang too.
    const edits = [{ start: 0, end: saved.text.length, text: saved.text.replace(/\r+\n/g, '\n') }]
    const fix = { safe: true, edits, toUtf8: saved.bom }
    // Other interpreters take a CR, so it harms only a file that can be run directly.
    const mild =
      language !== 'shell' &&
      !file.body.includes('chmod') &&
      (await isExecutable?.(joinPath(parentOf(skill.path), path))) === false
    return { params: { script: path }, span: lineAt(text, 0), fix, mild }
  },
}
