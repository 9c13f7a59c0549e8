import type { Source } from '../../base/file-tree.ts'
import { LIMITS } from '../../base/limits.ts'
import { fieldNamed, type SkillFile } from '../../runtime/discover/parse.ts'
import type { Cause } from '../../runtime/discover/skill.ts'
import type { OpenQuestion } from '../causes.ts'
import type { ClientFound, ClientReading, Profile } from '../profile.ts'
import { lineOfCause, whatChanged } from './explain.ts'
import { withUnixLineEnds } from './fences.ts'

/** What a client's parser is given. `file` is the reference's reading, for naming causes only. */
export interface Input {
  /** The bytes as UTF-8, whatever they were saved as, with any byte-order mark. */
  text: string
  folderName: string
  file: SkillFile
}

type Texts = Pick<ClientReading, 'name' | 'description' | 'body'>

/** A reading without the texts that the client never got to. */
export type Verdict = Omit<ClientReading, keyof Texts> & Partial<Texts>

export function loads(texts: Texts, cause?: Cause): Verdict {
  return { ...texts, status: 'loaded', inCatalog: true, cause }
}

export function hides(texts: Texts, cause: Cause): Verdict {
  return { ...texts, status: 'loaded', inCatalog: false, cause }
}

export function drops(cause: Cause): Verdict {
  return { status: 'skipped', inCatalog: false, cause }
}

export function unknown(question: OpenQuestion): Verdict {
  return { status: 'unknown', inCatalog: false, cause: { code: 'undocumented', question } }
}

/** Blames the file, unless its YAML is sound and only this parser balks, at `line` of the file. */
export function dropsForYaml({ file }: Input, line: number): Verdict {
  if (file.frontmatter.state === 'unclosed') return drops({ code: 'frontmatter-unclosed' })
  if (file.yamlFault) return drops({ code: 'yaml-invalid' })
  if (file.frontmatter.state === 'missing') return drops({ code: 'fence-inexact' })
  return { ...drops({ code: 'yaml-unsupported' }), line }
}

/** For a required field that is absent, blank or not text. */
export function dropsForField(
  field: 'name' | 'description',
  value: unknown,
  { file }: Input,
): Verdict {
  if (value !== undefined && value !== null && typeof value !== 'string') {
    return drops({ code: 'field-type', field })
  }
  // The reference found it by mending the YAML.
  if (file.yamlFault && fieldNamed(file.fields, field) && file[field])
    return drops({ code: 'yaml-invalid' })
  return drops({ code: `${field}-missing` })
}

/** For parsers that stop at the first byte that is not UTF-8. */
export function notUtf8({ file: { encoding, damaged } }: Input): Cause | undefined {
  return encoding !== 'utf-8' || damaged ? { code: 'not-utf8', encoding } : undefined
}

/**
 * Makes a profile's `read` from a client's parser. `tells` is whether the client says so when it
 * drops a file. The work is done once for each file, however often its neighbours are edited.
 */
export function reader(judge: (input: Input) => Verdict, tells?: boolean): Profile['read'] {
  return async (file, found, source, remember = (_revision, compute) => compute()) => {
    const { folderName } = found
    const reading = await remember(folderName, async () =>
      complete(judge, { text: await asUtf8(file, found, source), folderName, file }, tells),
    )
    return inItsPlace(reading, found)
  }
}

async function asUtf8(file: SkillFile, { path }: ClientFound, { tree }: Source): Promise<string> {
  if (file.encoding === 'utf-8') return file.bom ? `\uFEFF${file.text}` : file.text
  const bytes = await tree.read(path, LIMITS.skillFileBytes).catch(() => undefined)
  return new TextDecoder().decode(bytes)
}

function complete(judge: (input: Input) => Verdict, input: Input, tells?: boolean): ClientReading {
  const { file, folderName } = input
  const verdict = pastLimits(file) ?? judge(input)
  const reading: ClientReading = {
    ...verdict,
    name: verdict.name ?? (file.name || folderName),
    description: verdict.description ?? '',
    body: withUnixLineEnds(verdict.body ?? '').trim(),
  }
  const cause = reading.cause ?? whatChanged(reading, input)
  if (!cause) return reading
  // No client that was run mentions what it hid or altered.
  const told = tells && reading.status === 'skipped'
  return {
    ...reading,
    cause,
    line: reading.line ?? lineOfCause(cause, file),
    told: verdict.told ?? told,
  }
}

/** The limits are ours. A client has its own, so what it does past ours is not known. */
function pastLimits({ frontmatter, yamlFault }: SkillFile): Verdict | undefined {
  if (yamlFault?.code === 'TOO_DEEP') return unknown('yaml')
  if (frontmatter.state !== 'too-large') return undefined
  return { status: 'unknown', inCatalog: false, cause: { code: 'frontmatter-too-large' } }
}

/** A file's place can overrule its content. */
function inItsPlace(reading: ClientReading, { unreached, placement }: ClientFound): ClientReading {
  if (unreached) return { ...reading, line: undefined, told: false, warnings: undefined }
  const cause = placement?.caveat
  if (!cause || reading.status === 'skipped') return reading
  const status = cause.code === 'undocumented' ? 'unknown' : reading.status
  return { ...reading, status, cause, inCatalog: false, line: undefined, told: undefined }
}
