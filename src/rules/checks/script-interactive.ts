import { baseName } from '../../base/paths.ts'
import { outlineOf, type Script, withoutProse } from '../../skill-scripts/analysis/script.ts'
import type { Analysable, Finding, Rule } from '../rule.ts'

/** `flag` is an option of the script's that seems to skip the question. */
type Params = { script: string; by: string; flag?: string; isCertain: boolean }

const IN_JAVASCRIPT =
  /\.question\s*\(|[ei]nquirer|prompts["']|(?:readline|prompt)-sync|(?<![\w.])(?:prompt|confirm)\s*\(/
const MAY_ASK = {
  python: /\((?<=\b(?:(?:raw_)?input|prompt|confirm|ask)\s*\()|getpass|questionary/,
  javascript: IN_JAVASCRIPT,
  typescript: IN_JAVASCRIPT,
  shell: /\b(?:read|select)\b/,
}
const SKIPS_THE_QUESTION =
  /(?:["'|(]|^[ \t]*)(--(?:yes|force|non-interactive|no-input|no-prompt|batch))["'|)]/m

export const scriptInteractive: Rule<'script-interactive', Params> = {
  id: 'script-interactive',
  severity: 'warning',
  ground: 'advice',
  breaks: 'failing-script',
  summary: {
    en: 'A script waits for someone to type an answer.',
    zh: '脚本会等人输入回答。',
  },
  message: {
    en: ({ script, by, flag, isCertain }) => ({
      title: `${baseName(script)} ${isCertain ? 'waits' : 'may wait'} for an answer`,
      detail: `Nobody is at an agent’s terminal, so ${by} hangs or fails${isCertain ? '' : ' if the script comes to it'}. ${flag ? `If ${flag} skips the question, tell the model to pass it. Better still, ask only when stdin is a terminal.` : 'Take the value as an argument, and exit with a clear error when it is missing.'}`,
    }),
    zh: ({ script, by, flag, isCertain }) => ({
      title: `${baseName(script)} ${isCertain ? '' : '可能'}会等待输入`,
      detail: `智能体的终端前没有人，${isCertain ? '' : '一旦执行到这里，'}${by} 会卡住或报错。${flag ? `如果 ${flag} 能跳过提问，请告诉模型带上它；更好的做法是只在 stdin 是终端时才提问。` : '请改用参数传值，缺少时给出清楚的错误并退出。'}`,
    }),
  },
  async inScript(script, { file }) {
    const finding = await script.analyse(judge)
    // An installer is mostly for people, and so is a script that SKILL.md never names.
    const name = baseName(script.path)
    const isForModel = file.text.includes(name) && !/install|setup/i.test(name)
    return finding && (isForModel ? finding : { ...finding, mild: true })
  },
}

async function judge(script: Analysable<Script>): Promise<Finding<Params> | undefined> {
  const { path, language, text } = script
  if (!language || !MAY_ASK[language].test(text)) return undefined
  const { looksForPerson, promptsIn } = await import('../../skill-scripts/analysis/prompts.ts')
  if (language === 'python') {
    const code = script.analyse(withoutProse)
    if (!MAY_ASK.python.test(code) || looksForPerson(code)) return undefined
  }
  const outline = await script.analyse(outlineOf)
  const prompts = promptsIn(outline, language)
  const prompt = prompts.find(({ isCertain }) => isCertain) ?? prompts[0]
  if (!prompt) return undefined
  const flag = SKIPS_THE_QUESTION.exec(outline.code)?.[1]
  const isCertain = prompt.isCertain && !flag
  return {
    params: { script: path, by: prompt.by, flag, isCertain },
    span: prompt,
    mild: !isCertain,
  }
}
