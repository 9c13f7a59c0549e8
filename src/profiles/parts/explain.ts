// A client only loads a file or does not. These find out why, by comparing it with the reference.
import { lineAt, oneLine, positionAt } from '../../base/text.ts'
import { fieldNamed, type SkillFile } from '../../runtime/discover/parse.ts'
import type { Cause, CauseCode } from '../../runtime/discover/skill.ts'
import type { ClientReading } from '../profile.ts'

/** Why a client found no fences in a file. */
export function whyNoFrontmatter(file: SkillFile, acceptsBom = false): Cause {
  const { encoding, bom, frontmatter } = file
  if (encoding.startsWith('utf-16')) return { code: 'not-utf8', encoding }
  if (frontmatter.state === 'missing') return { code: 'frontmatter-missing' }
  if (bom && !acceptsBom) return { code: 'byte-order-mark' }
  if (frontmatter.opening.start > 0) return { code: 'frontmatter-misplaced' }
  if (frontmatter.state !== 'found') return { code: `frontmatter-${frontmatter.state}` }
  const empty = frontmatter.yaml.start === frontmatter.yaml.end
  return { code: empty ? 'description-missing' : 'fence-inexact' }
}

/** How a skill that loads differs from what its author wrote. White space does not count. */
export function whatChanged(
  { name, description, body }: ClientReading,
  { file, folderName }: { file: SkillFile; folderName: string },
): Cause | undefined {
  if (file.frontmatter.state !== 'found') {
    return file.frontmatter.state === 'unclosed' && !body
      ? { code: 'frontmatter-unclosed' }
      : undefined
  }
  if (file.body && !body) return { code: 'body-lost' }
  if (!isSame(description, file.description)) return whyDescriptionDiffers(description, file)
  if (!isSame(name, file.name || folderName)) {
    return { code: name === folderName ? 'name-from-folder' : 'read-differently' }
  }
  return isCutByComment(file) ? { code: 'cut-by-comment' } : undefined
}

function isSame(a: string, b: string): boolean {
  return a === b || oneLine(a) === oneLine(b)
}

function whyDescriptionDiffers(description: string, file: SkillFile): Cause {
  if (file.encoding !== 'utf-8') return { code: 'not-utf8', encoding: file.encoding }
  const [read, meant] = [oneLine(description), oneLine(file.description)]
  const lost = meant.startsWith(read) ? meant.slice(read.length).trimStart() : ''
  if (lost.startsWith('---')) return { code: 'cut-by-fence' }
  return { code: lost.startsWith('#') ? 'cut-by-comment' : 'read-differently' }
}

/** `issue #12` is text that was cut. After `# ` or a quoted value, the author meant a comment. */
function isCutByComment({ fields, text }: SkillFile): boolean {
  const span = fieldNamed(fields, 'description')?.valueSpan
  if (!span || /["'|>]/.test(text.charAt(span.start))) return false
  return /^[ \t]+#\S/.test(text.slice(span.end, lineAt(text, span.end).end))
}

const ON_FIRST_LINE = new Set<CauseCode>([
  'byte-order-mark',
  'frontmatter-missing',
  'name-missing',
  'description-missing',
])

/** The line to show for a cause, if it has one. */
export function lineOfCause(cause: Cause, file: SkillFile): number | undefined {
  const key = keyOf(cause)
  const offset = key ? fieldNamed(file.fields, key)?.keySpan.start : offsetOf(cause, file)
  if (offset !== undefined) return positionAt(file.text, offset).line
  return ON_FIRST_LINE.has(cause.code) ? 1 : undefined
}

function keyOf(cause: Cause): string | undefined {
  if ('field' in cause) return cause.field
  if (cause.code === 'manual-only') return cause.setting
  if (cause.code === 'path-gated') return 'paths'
  const topic = cause.code === 'undocumented' ? cause.question : cause.code
  if (topic.startsWith('name')) return 'name'
  return /^(description|cut-by|tags|invisibles)/.test(topic) ? 'description' : undefined
}

function offsetOf(
  cause: Cause,
  { frontmatter, yamlFault, fields, text }: SkillFile,
): number | undefined {
  if (frontmatter.state === 'missing') return undefined
  const { opening } = frontmatter
  const closing = frontmatter.state === 'found' ? frontmatter.yaml.end : opening.start
  switch (cause.code === 'undocumented' ? cause.question : cause.code) {
    case 'yaml':
    case 'yaml-invalid':
    case 'metadata-lost':
    case 'read-differently':
      return yamlFault?.offset ?? fieldNamed(fields, 'description')?.keySpan.start
    case 'fence':
    case 'frontmatter-misplaced':
    case 'frontmatter-unclosed':
    case 'frontmatter-too-large':
      return opening.start
    case 'fence-inexact':
      return /^---\r?\n/.test(text) ? closing : opening.start
    case 'body-lost':
      return closing
    default:
      return undefined
  }
}
