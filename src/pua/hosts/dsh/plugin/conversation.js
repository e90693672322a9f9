// One agent's exchange with pua. Events wait here for the next moment at which an answer can reach the model.
import { randomUUID } from 'node:crypto'
import { show } from './command.js'
import { HOME } from './home.js'

const MOST_ENDED = 64
const textOf = content => content.flatMap(block => (block.type === 'text' ? [block.text] : [])).join('\n')
const callOf = exec => ({ id: exec.callId, root: exec.rootCallId, name: exec.name, arguments: exec.arguments })

// The source must be our own name: the host accepts 0.1's `plugin`, and then fails every turn.
function messageOf({ to_model: text }) {
  const source = { kind: 'pua', form: 'notice', summary: text.split('\n', 1)[0].slice(0, 100) }
  return { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source }
}

export class Conversation {
  working = false // a step has taken its messages and is not over
  #step // the latest step, until it is known whether the agent stops after it
  #owed = [] // messages for the next step
  #parting = [] // notices for after the turn, since the chat folds away what was shown during it
  #ended = []
  #running = new Map() // job or sub-agent id: the call that started it
  #settled = new Map() // job or sub-agent id: how it ended
  #deliveries = new Map() // message id: { resolve, claimed }
  #latest = Promise.resolve()
  #waiting
  #heard = false

  constructor(ctx, bridge, agent, root, reason) {
    Object.assign(this, { ctx, bridge, agent, root, isMain: root === agent.id })
    this.#waiting = [this.isMain ? { type: 'start', reason, parent: agent.session.header.parentSession } : { type: 'agent' }]
  }

  // Questions go one at a time, so that pua hears events in their order.
  #ask(events, options = {}) {
    const { cwd } = this.agent.session.header
    const source = { session: this.root, agent: this.isMain ? '' : this.agent.id, cwd, working: this.working }
    const payload = { ...source, ended: [...this.#ended], events }
    this.#heard = true
    return (this.#latest = this.#latest.then(() => this.bridge.ask(payload, { cwd, env: HOME, ...options })))
  }

  #take(reply) {
    if (reply?.to_user) show(this.ctx, this.agent, reply.to_user)
    if (reply?.to_model) this.#owed.push(messageOf(reply))
  }

  // A step in which nothing happened counts only for a push that is waiting for its end.
  #closeStep() {
    const step = this.#step
    if (step && (step.text || step.results.length || this.#deliveries.size)) this.#waiting.push(step)
    this.#step = undefined
  }

  async #flush() {
    for (const [id, detail] of this.#settled) {
      if (this.#running.has(id)) this.#waiting.push({ type: 'job', call: this.#running.get(id), detail })
      this.#running.delete(id)
    }
    this.#settled.clear()
    if (this.#waiting.length) this.#take(await this.#ask(this.#waiting.splice(0)))
  }

  noteEvent({ type, data }) {
    if (type === 'step/start') this.#step = { type: 'step', text: '', results: [] }
    else if (type === 'assistant/message' && this.#step) this.#step.text = textOf(data.message.content)
    else if (type === 'job/settled') this.#settled.set(data.jobId, data.detail ?? '')
    else if (type === 'compaction/summary') this.#waiting.push({ type: 'compaction' })
    else if (type === 'user/message') return this.settle(data.id, true)
    else if (type === 'step/end') this.working = false
    else if (type === 'turn/end') return this.#endTurn(data.reason?.kind === 'aborted')
  }

  // An interrupted step has no step after it, but the calls that it finished have happened.
  async #endTurn(aborted) {
    this.working = false
    const parting = this.#parting.splice(0).filter(Boolean).join('\n')
    const lost = [...this.#deliveries].filter(([, { claimed }]) => claimed)
    const wasCut = Boolean(this.#step)
    this.#closeStep()
    if (aborted) this.#waiting.push({ type: 'interrupt' })
    await Promise.all([(wasCut || aborted) && this.#flush(), ...lost.map(([id]) => this.settle(id, false))])
    if (parting) show(this.ctx, this.agent, parting)
  }

  noteResult(exec, { content, isError, value }) {
    const { kind, exitCode, aborted, jobId, subagentId, sandbox } = value ?? {}
    const known = ['foreground', 'background', 'promoted', 'activation'].includes(kind)
    const outcome = known ? { kind, exitCode, aborted, sandboxDenied: sandbox?.denied } : undefined
    if (known && kind !== 'foreground') this.#running.set(jobId ?? subagentId, exec.callId)
    this.#step?.results.push({ ...callOf(exec), text: textOf(content), isError, value: outcome })
    if (this.#ended.push(exec.callId) > MOST_ENDED) this.#ended.shift()
  }

  // Resolves to the messages that were queries, which pua has answered and the model is not to see.
  async hearMessages(messages, startsTurn) {
    for (const { id, source } of messages) {
      if (source.kind === 'subagent-settled') this.#settled.set(source.senderSessionId, '')
      if (source.kind === 'repeat-tool-reminder' && this.#step) this.#step.reminded = true
      if (this.#deliveries.has(id)) this.#deliveries.get(id).claimed = true
    }
    this.#closeStep()
    const prompts = messages.filter(({ source }) => this.isMain && source.kind === 'user')
    const ask = ({ content }) => this.#ask([{ type: 'prompt', text: textOf(content) }], { timeout: 'prompt' })
    const asked = Promise.all([this.#flush(), ...prompts.map(ask)])
    this.working = true
    const [, ...replies] = await asked
    for (const reply of replies) {
      if (reply?.hold && startsTurn) this.#parting.push(reply.to_user)
      else this.#take(reply)
    }
    return prompts.filter((_, index) => replies[index]?.hold)
  }

  async amend(decision, answered) {
    if (decision.kind === 'reject') return decision
    await this.#flush() // the host compacts in between
    const kept = decision.messages.filter(message => !answered.some(({ id }) => id === message.id))
    return { ...decision, messages: [...kept, ...this.#owed.splice(0)] }
  }

  async screen(exec) {
    const reply = await this.#ask([{ type: 'call', ...callOf(exec) }])
    this.#take(reply?.hold ? { to_user: reply.to_user } : reply)
    return reply?.hold ? { kind: 'deny', reason: reply.to_model } : undefined
  }

  async stop(signal) {
    const text = this.#step?.text ?? ''
    if (this.#step?.results.length) this.#closeStep() // a tool ended the turn
    this.#step = undefined
    await this.#flush()
    const stop = { type: 'stop', text, background: this.#running.size > 0, attended: Boolean(this.ctx.get('connection')) }
    const reply = await this.#ask([stop], { timeout: 'stop', signal })
    if (!reply?.hold) return void this.#parting.push(reply?.to_user)
    this.#take({ to_user: reply.to_user })
    if (!signal.aborted) this.agent.steer(messageOf(reply))
  }

  async hearCommand(text) {
    if (!this.working && this.#step?.results.length) this.#closeStep()
    const [, reply] = await Promise.all([this.#step || this.#flush(), this.#ask([{ type: 'prompt', text }], { timeout: 'prompt' })])
    return reply
  }

  // Resolves to whether the message entered the conversation, which only the session's log can tell.
  deliver(reply) {
    const message = messageOf(reply)
    return new Promise(resolve => {
      this.#deliveries.set(message.id, { resolve, claimed: false })
      try {
        this.agent.steer(message)
      } catch {
        this.settle(message.id, false).catch(() => {})
      }
    })
  }

  async settle(id, delivered) {
    const delivery = this.#deliveries.get(id)
    if (!this.#deliveries.delete(id)) return
    delivery.resolve(delivered)
    if (!delivered) this.#take(await this.#ask([{ type: 'refused' }]))
  }

  async end() {
    this.#closeStep()
    const env = { ...HOME, PUA_NO_SERVER: '1' } // after an uninstall, nothing is to be started
    if (this.#heard && this.isMain) await this.#ask([...this.#waiting.splice(0), { type: 'end' }], { env })
  }
}
