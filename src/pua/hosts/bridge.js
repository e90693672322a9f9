// Carries a shim's payloads to pua and the answers back: over the server's socket, or else through the client,
// which handles the event itself and starts a server for the next one. Nothing here throws or rejects.
import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { connect } from 'node:net'
import { setup } from './setup.js'

const NEEDED = /^(PUA_\w+|HOME|PATH|LANG|LC_\w+|TZ|TMPDIR|DSH_HOME|LD_LIBRARY_PATH|SYSTEMROOT|USERPROFILE|TEMP|XDG_DATA_HOME|OPENCODE_DB)$/i

function environment(whole) {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => whole || NEEDED.test(name)))
}

// Resolves to the body of a 200, and to undefined when the client has to take over.
function askServer(path, host, body, id) {
  const mode = encodeURIComponent(process.env.PUA_MODE ?? '')
  const head = `POST /${host} HTTP/1.0\r\nContent-Length: ${Buffer.byteLength(body)}\r\n`
  return new Promise(resolve => {
    const chunks = []
    const socket = connect({ path })
    const finish = text => {
      clearTimeout(deadline)
      socket.destroy()
      resolve(text)
    }
    const deadline = setTimeout(finish, setup.timeoutMs.server)
    socket.on('error', () => finish())
    socket.on('data', chunk => chunks.push(chunk))
    socket.on('end', () => finish(/^HTTP\/1\.0 200 .*?\r\n\r\n(.*)$/s.exec(Buffer.concat(chunks).toString())?.[1]))
    socket.write(`${head}Pua-Request: ${id}\r\nPua-Mode: ${mode}\r\n\r\n${body}`)
  })
}

// Resolves to the output of a program that ended well, and to undefined otherwise.
function runChild([program, ...words], input, { cwd, env, timeoutMs, signals }) {
  return new Promise(resolve => {
    const output = { stdout: '', stderr: '' }
    const child = spawn(program, words, { cwd: cwd && existsSync(cwd) ? cwd : undefined, env, windowsHide: true })
    const finish = result => {
      clearTimeout(deadline)
      for (const signal of signals) signal.removeEventListener('abort', cancel)
      resolve(result)
    }
    const cancel = () => {
      child.kill() // SIGTERM, on which the client ends its verify command too
      finish()
    }
    const deadline = setTimeout(cancel, timeoutMs)
    for (const signal of signals) signal.addEventListener('abort', cancel)
    child.on('error', () => finish())
    child.on('close', code => finish(code === 0 ? output : undefined))
    for (const name of Object.keys(output)) child[name].setEncoding('utf8').on('data', text => (output[name] += text))
    child.stdin.on('error', () => {}) // it ended without reading, which `close` reports
    child.stdin.end(input)
  })
}

/**
 * `client` is the command line that `pua install` hands to the host's module.
 *
 * `ask(payload, options)` resolves to the JSON that the host's `respond` wrote, to {} for silence, and to undefined
 * when pua gave no answer. The options apply where the client runs:
 *   cwd        the session's directory
 *   timeout    a key of `setup.timeoutMs`; a `stop` may run the user's verify command, so it gets the whole environment
 *   signal     cancels it
 *   env        further variables
 * `close()` ends every child, and later questions get no answer.
 */
export function openBridge(host, client) {
  const closing = new AbortController()
  let socketPath = '' // the client names it, once it has found the directory to be private

  async function askClient(body, id, { cwd, timeout = 'hook', signal, env: extra }) {
    const signals = signal ? [closing.signal, signal] : [closing.signal]
    if (signals.some(each => each.aborted)) return undefined
    const env = { ...environment(timeout === 'stop'), ...extra, PUA_REQUEST_ID: id }
    const timeoutMs = setup.timeoutMs[timeout]
    const output = await runChild(client, body, { cwd, env, timeoutMs, signals })
    socketPath = output?.stderr.match(/^pua-socket (.+)$/m)?.[1] ?? ''
    return output?.stdout
  }

  async function ask(payload, options = {}) {
    try {
      const [body, id] = [JSON.stringify(payload), randomUUID()] // a retry has the same id, so it counts once
      const served = socketPath && !closing.signal.aborted ? await askServer(socketPath, host, body, id) : undefined
      const text = served ?? (await askClient(body, id, options))
      return text === undefined ? undefined : JSON.parse(text || '{}')
    } catch {
      return undefined
    }
  }

  return { ask, close: () => closing.abort() }
}
