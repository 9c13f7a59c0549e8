import { baseName } from '../../base/paths.ts'
import { folderAround, skillFolderTest } from '../helpers/folders.ts'
import type { Rule } from '../rule.ts'

export const skillPackaged: Rule<'skill-packaged', { fileName: string }> = {
  id: 'skill-packaged',
  severity: 'warning',
  ground: 'spec',
  summary: {
    en: 'A .skill or .zip package lies among the skills, still packed.',
    zh: '存放技能的文件夹里有尚未解压的 .skill 或 .zip 包。',
  },
  message: {
    en: ({ fileName }) => ({
      title: `${fileName} is still packed`,
      detail:
        'A package is for uploading. A scan does not look inside it, so the model is never told of the skill. Unzip it here.',
    }),
    zh: ({ fileName }) => ({
      title: `${fileName} 还没有解压`,
      detail: '技能包是用来上传的。扫描不会查看包里的内容，模型不会知道这个技能。请就地解压。',
    }),
  },
  inWorkspace(subject) {
    const { strays, skills } = subject.discovery
    // Any project may have a zip at its top, but one in a folder called `skills` is a skill.
    const packages = strays.filter(({ path }) => /\.skill$|(?:^|\/)skills\/[^/]+\.zip$/i.test(path))
    // With its folder at hand, a package is the author's build and not a forgotten download.
    const unpacked = new Set(packages.length > 0 ? skills.map(({ folderName }) => folderName) : [])
    const isForSkills = skillFolderTest(subject)
    return packages.flatMap((file) => {
      const fileName = baseName(file.path)
      const forgotten = !unpacked.has(fileName.replace(/\.\w+$/, ''))
      return forgotten && isForSkills(folderAround(file)) ? { file, params: { fileName } } : []
    })
  },
}
