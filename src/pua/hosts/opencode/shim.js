// Forwards OpenCode's callbacks to pua and applies the answers. It holds no rule.
import { isMainThread } from 'node:worker_threads'
import { openBridge } from './bridge.js'
import { Sessions } from './sessions.js'
import { setup } from './setup.js'

const ATTENDED = !isMainThread // the terminal UI runs its plugins in a worker
const HEADLESS = isMainThread && process.argv.includes('run')
const NOTICE_MS = 8000
const ANSWER_MS = 30000
// The host lists every skill to the model, whatever the skill asks for.
const OUR_SKILL = / {2}<skill>\n {4}<name>plan-select<\/name>\n {4}<description>.*\bpua\b.*\n.*\n {2}<\/skill>\n/

const hiddenText = text => ({ type: 'text', text, synthetic: true })
const hasCalls = message => message.parts.some(part => part.type === 'tool')

class Shim {
  constructor(client, directory) {
    this.client = client
    this.directory = directory
    this.bridge = openBridge('opencode', setup.client)
    this.sessions = new Sessions(client)
  }

  async ask(session, event, fields = {}, options = {}) {
    const [cwd, agent] = [this.directory, session.parent ? session.id : '']
    const payload = { event, session: session.root.id, agent, cwd, ...fields }
    const answer = await this.bridge.ask(payload, { cwd, ...options })
    if (answer?.notice) this.show(answer.notice, NOTICE_MS)
    return answer ?? {}
  }

  show(message, duration) {
    if (HEADLESS) process.stderr.write(`${message}\n`)
    else this.client.tui.showToast({ body: { message, variant: 'info', duration } }).catch(() => {})
  }

  configure(config) {
    config.command ??= {}
    for (const [name, description] of Object.entries(setup.commands)) {
      config.command[name] ??= { description, template: name }
    }
  }

  // Our commands arrive as prompts, as they were typed. A user's own command of the same name has another template.
  restoreCommand({ command, arguments: rest }, { parts: [first] }) {
    if (command in setup.commands && first?.text?.split('\n')[0] === command) first.text = `/${command} ${rest}`.trim()
  }

  async hearPrompt({ sessionID }, { message, parts }) {
    const session = await this.sessions.find(sessionID)
    if (!session.started) {
      const follows = ATTENDED && this.sessions.all().some(other => other.started && !other.parent)
      session.started = true
      const fields = { resumed: !session.isNew, title: session.title, follows }
      session.tell((await this.ask(session, 'start', fields)).context)
    }
    const fields = { message: { info: message, parts }, working: session.working, ...session.describeStep() }
    const answer = await this.ask(session, 'prompt', fields, { timeout: 'prompt' })
    const add = part => parts.push({ ...part, id: `${parts.at(-1).id}p`, sessionID, messageID: message.id })
    const typed = parts.filter(part => part.type === 'text' && !part.synthetic)
    if (answer.hold || answer.replaces) for (const part of typed) part.ignored = true
    if (answer.hold) return this.answerCommand(session, answer.text ?? '', parts, add)
    if (answer.context) add(hiddenText(answer.context))
    session.beginTurn(message)
  }

  answerCommand(session, text, parts, add) {
    session.answered = true
    const isFirst = session.isNew && !session.prompt
    // From a session's first visible message, the host would have the model write a title.
    if (isFirst) for (const part of parts) part.synthetic = true
    if (isFirst || HEADLESS) this.show(text, ANSWER_MS)
    else add({ type: 'text', text, ignored: true })
  }

  async hearCall({ sessionID, tool, callID }, { args }) {
    const session = await this.sessions.find(sessionID)
    const call = { type: 'tool', tool, callID, state: { input: args } }
    const answer = await this.ask(session, 'call', { call, ...session.describeStep() })
    if (answer.hold) return new Error(answer.context)
    session.tell(answer.context)
  }

  // Resolves to what sends the agent back, if the last of the steps is a stop that may not pass.
  async reportSteps(session) {
    let sendBack
    for (const message of session.finished.splice(0)) {
      const fields = { message, attended: ATTENDED, background: this.sessions.hasWorkingChild(session) }
      const options = hasCalls(message) ? {} : { timeout: 'stop', signal: session.turn.signal }
      const answer = await this.ask(session, 'step', fields, options)
      if (answer.hold) sendBack = answer.context
      else session.tell(answer.context)
    }
    return sendBack
  }

  async beforeCompaction({ sessionID }) {
    const session = await this.sessions.find(sessionID)
    session.tell(await this.reportSteps(session))
    await this.ask(session, 'compaction')
  }

  async beforeRequest(_, { messages }) {
    if (!messages.length) return
    const session = await this.sessions.find(messages[0].info.sessionID)
    if (!session.step) return // the request is for a summary
    if (session.answered && !(session.working && awaitsModel(messages))) {
      session.answered = false
      return void (await this.abort(session)) // the one way to keep a prompt from the model without an error
    }
    session.working = true
    await session.verdict
    session.tell(await this.reportSteps(session))
    for (const [index, text] of session.placeNotes(messages)) {
      const info = { ...session.prompt, role: 'user', id: `pua${index}` }
      messages.splice(index, 0, { info, parts: [hiddenText(text)] })
    }
  }

  // There is no stop hook, and only when the session goes idle is a text known to have been the last. `opencode run`
  // exits at that news, so there it is held back: the host gives its listeners one and the same object.
  async hearIdle(news) {
    const session = this.sessions.get(news.sessionID)
    session.working = false
    const isHeld = HEADLESS && !session.parent && (session.finished.length > 0 || session.judging)
    if (isHeld) news.status = { type: 'busy' }
    for (const child of this.sessions.all()) if (child.parent === session && child.revising) void this.abort(child)
    if (!session.finished.length) return
    let isOver = true
    try {
      const text = await session.awaitVerdict(() => this.reportSteps(session))
      if (text && !session.parent && !session.working) isOver = !(await this.sendBack(session, text))
    } finally {
      if (isHeld && isOver) await this.abort(session) // with nothing running, this only says `idle` again
    }
  }

  // A sub-agent's stop is sent back while its parent waits for the result.
  async afterCall({ tool }, output) {
    if (tool !== 'task' || !output.metadata?.sessionId || output.metadata.background) return
    const child = this.sessions.get(output.metadata.sessionId)
    for (let text; (text = await child.takeVerdict()); ) {
      child.revising = true
      const reply = await this.sendBack(child, text).finally(() => (child.revising = false))
      const result = reply?.parts.findLast(part => part.type === 'text')?.text
      if (result) output.output = output.output.replace(/(?<=<task_result>\n).*(?=\n<\/task_result>)/s, () => result)
    }
  }

  // Resolves to the agent's next answer.
  async sendBack(session, text) {
    const { agent, model, system, format } = session.prompt
    const body = { agent, model, variant: model.variant, system, format, parts: [hiddenText(text)] }
    return (await this.client.session.prompt({ path: { id: session.id }, body })).data
  }

  abort(session) {
    return this.client.session.abort({ path: { id: session.id } }).catch(() => {})
  }

  async hearEvent({ event: { type, properties } }) {
    this.sessions.follow(type, properties)
    if (type === 'session.status' && properties.status.type === 'idle') await this.hearIdle(properties)
  }

  async dispose() {
    const sessions = this.sessions.all().filter(session => session.started && !session.parent)
    await Promise.all(sessions.map(session => this.ask(session, 'end')))
    this.bridge.close()
  }
}

// Whether anything but a command that pua answered is new to the model.
function awaitsModel(messages) {
  const last = messages.findLast(message => message.parts.some(part => !part.ignored))
  return last.info.role === 'user' || hasCalls(last)
}

// Nothing is thrown into the host but a denial, which a handler returns.
function guard(handler) {
  return async (input, output) => {
    let denial
    try {
      denial = await handler(input, output)
    } catch {}
    if (denial instanceof Error) throw denial
  }
}

export async function Pua({ client, directory }) {
  const shim = new Shim(client, directory)
  const handlers = {
    config: shim.configure,
    event: shim.hearEvent,
    dispose: shim.dispose,
    'command.execute.before': shim.restoreCommand,
    'chat.message': shim.hearPrompt,
    'tool.execute.before': shim.hearCall,
    'tool.execute.after': shim.afterCall,
    'experimental.session.compacting': shim.beforeCompaction,
    'experimental.chat.messages.transform': shim.beforeRequest,
    'experimental.chat.system.transform': (_, { system }) => {
      for (const [index, text] of system.entries()) system[index] = text.replace(OUR_SKILL, '')
    },
  }
  return Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, guard(handler.bind(shim))]))
}
