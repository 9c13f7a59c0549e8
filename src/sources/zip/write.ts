import { BlobWriter, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js'
import { hasShebang } from '../../base/bytes.ts'
import type { Bytes } from '../../base/file-tree.ts'

export interface ZipFile {
  path: string
  bytes: Bytes
  /** Absent where the source cannot know, as a browser cannot in a folder. */
  executable?: boolean
}

/** Takes the files one at a time, so that only the compressed ones pile up in memory. */
export async function writeZip(files: AsyncIterable<ZipFile> | Iterable<ZipFile>): Promise<Blob> {
  // Sizes go before each entry's data, where the simplest readers look for them.
  const writer = new ZipWriter(new BlobWriter('application/zip'), {
    useWebWorkers: false,
    dataDescriptor: false,
  })
  for await (const { path, bytes, executable } of files) {
    // A `#!` line says what its author meant.
    const options = { executable: executable ?? hasShebang(bytes) }
    await writer.add(path, new Uint8ArrayReader(bytes), options)
  }
  return writer.close()
}
