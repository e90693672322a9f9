// What the shim remembers of the host's sessions. The host's notifications are not awaited, but they come in order.

class Session {
  parent = undefined
  title = ''
  isKnown = false // its parent has been looked up
  isNew = false // created since the host started
  started = false
  working = false
  prompt = undefined // the latest message that set the agent to work
  turn = new AbortController() // aborted by the next such message
  answered = false // a command was answered, and the host will go to the model with it all the same
  step = undefined // the assistant message under way
  finished = [] // those that pua has not heard of
  judging = false
  verdict = undefined // a promise of what sends the latest stop back
  revising = false // a sub-agent that was sent back
  unsaid = []
  notes = new Map() // a message's id: what pua said after it

  constructor(id) {
    this.id = id
  }

  get root() {
    return this.parent?.root ?? this
  }

  beginTurn(prompt) {
    if (!this.working) {
      this.turn.abort()
      this.turn = new AbortController()
      this.answered = false
    }
    Object.assign(this, { prompt, working: true })
  }

  awaitVerdict(report) {
    this.judging = true
    return (this.verdict = report().finally(() => (this.judging = false)))
  }

  takeVerdict() {
    const { verdict } = this
    this.verdict = undefined
    return verdict
  }

  describeStep() {
    const ended = [...(this.step?.parts.values() ?? [])].filter(part => part.state?.time?.end)
    return { step: this.step?.id, ended: ended.map(part => part.callID) }
  }

  tell(text) {
    if (text) this.unsaid.push(text)
  }

  // Where each note goes among a request's messages, last first. A note keeps its place, so the prompt cache holds.
  placeNotes(messages) {
    const last = messages.at(-1).info.id
    if (this.unsaid.length) this.notes.set(last, [...(this.notes.get(last) ?? []), ...this.unsaid.splice(0)])
    const places = messages.map(({ info }, index) => [index + 1, this.notes.get(info.id)?.join('\n\n')])
    return places.filter(([, text]) => text).reverse()
  }

  followMessage(info) {
    if (info.role !== 'assistant') return
    if (!info.time.completed && info.id !== this.step?.id) this.step = { id: info.id, parts: new Map() }
    if (!info.time.completed || info.id !== this.step?.id) return
    this.finished.push({ info, parts: [...this.step.parts.values()] })
    this.step = undefined
  }

  followPart(part) {
    if (part.messageID !== this.step?.id || part.type === 'reasoning') return
    this.step.parts.set(part.id, part.state ? { ...part, state: { ...part.state, attachments: undefined } } : part)
  }
}

export class Sessions {
  #byId = new Map()

  constructor(client) {
    this.client = client
  }

  all() {
    return [...this.#byId.values()]
  }

  get(id) {
    if (!this.#byId.has(id)) this.#byId.set(id, new Session(id))
    return this.#byId.get(id)
  }

  async find(id) {
    const session = this.get(id)
    if (session.isKnown) return session
    const { parentID, title } = (await this.client.session.get({ path: { id } })).data
    return Object.assign(session, { isKnown: true, title, parent: parentID && (await this.find(parentID)) })
  }

  hasWorkingChild(session) {
    return this.all().some(other => other.parent === session && other.working)
  }

  follow(type, { info, part }) {
    if (type === 'session.created') this.get(info.id).isNew = true
    if (type === 'session.deleted') this.#byId.delete(info.id)
    if (type === 'message.updated') this.get(info.sessionID).followMessage(info)
    if (type === 'message.part.updated') this.get(part.sessionID).followPart(part)
  }
}
