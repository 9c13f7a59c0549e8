import { locationOf } from '../../base/file-tree.ts'
import { counted, firstFew, number } from '../../base/format.ts'
import { groupBy } from '../../base/groups.ts'
import { spanOfKey } from '../helpers/edits.ts'
import type { Rule } from '../rule.ts'

/** One note for a whole group, on the copy that is in use. */
export const skillMirrored: Rule<'skill-mirrored', { copies: string[] }> = {
  id: 'skill-mirrored',
  severity: 'note',
  ground: 'advice',
  summary: {
    en: 'One skill is in the folders of several clients.',
    zh: '同一个技能出现在多个客户端的文件夹中。',
  },
  message: {
    en: ({ copies }) => ({
      title: `Other clients find it in ${counted(copies.length, 'more place')}`,
      detail: `The model gets this file here, but other clients read ${firstFew(copies, ', ')}. A symbolic link needs no care, but a copy needs each edit carried over.`,
    }),
    zh: ({ copies }) => ({
      title: `其他客户端会在另外 ${number(copies.length)} 处找到它`,
      detail: `在这里模型拿到的是这个文件，其他客户端读取的则是 ${firstFew(copies, '、')}。如果是符号链接就不用管；如果是副本，修改后请记得同步。`,
    }),
  },
  inWorkspace({ discovery: { skills, collisions } }) {
    const mirrors = collisions.filter(({ mirror }) => mirror)
    const groups = groupBy(mirrors, ({ winner }) => locationOf(winner))
    return skills.flatMap((skill) => {
      const copies = groups.get(skill.location)?.map(({ loser }) => locationOf(loser))
      return copies ? { skill, params: { copies }, span: spanOfKey(skill.file, 'name') } : []
    })
  },
}
