import { groupBy } from '../../base/groups.ts'
import { badLinksIn, correctionFor } from '../map/links.ts'
import type { Rule } from '../rule.ts'

type Params = { path: string; correction: string }

// More than this in one skill is a single fault. The last finding's fix mends the rest of its file.
const MAX_PER_SKILL = 50

export const linkWrongCase: Rule<'link-wrong-case', Params> = {
  id: 'link-wrong-case',
  severity: 'warning',
  ground: 'advice',
  breaks: 'missing-file',
  summary: {
    en: 'A path differs from its file in letter case.',
    zh: '路径与实际文件的大小写不一致。',
  },
  message: {
    en: ({ path, correction }) => ({
      title: `The file is spelt ${correction}`,
      detail: `${path} opens on macOS and Windows, but on Linux the model is told that there is no such file. Match the letter case.`,
      fixLabel: `Change it to ${correction}`,
    }),
    zh: ({ path, correction }) => ({
      title: `文件的实际写法是 ${correction}`,
      detail: `${path} 在 macOS 和 Windows 上能打开，在 Linux 上模型却会被告知文件不存在。请让大小写一致。`,
      fixLabel: `改为 ${correction}`,
    }),
  },
  async inBundle(bundle) {
    const links = await badLinksIn(bundle, 'wrong-case')
    const groups = [...groupBy(links, ({ file, path }) => `${file.path} ${path}`).values()]
    return groups.slice(0, MAX_PER_SKILL).map((group, index) => {
      const [link] = group
      const mended = index === MAX_PER_SKILL - 1 ? groups.slice(index).flat() : group
      const params = { path: link.path, correction: link.correction ?? '' }
      return { params, span: link, in: link.file, fix: correctionFor(mended, true) }
    })
  },
}
