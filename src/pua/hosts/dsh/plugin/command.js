// `/pua` as the host's own command.
import { setTimeout as sleep } from 'node:timers/promises'
import { setup } from './setup.js'

const CONFIRMATION_WAIT_MS = 10_000
const notices = new WeakMap() // by the signal of the command that shows them

export async function answerCommand(conversation, { rawInput, signal }) {
  if (notices.has(signal)) return { kind: 'success', text: notices.get(signal) }
  const reply = await conversation.hearCommand(`/pua${rawInput}`)
  if (!reply?.to_model) return reply && { kind: 'success', text: reply.to_user }
  // A step under way can take minutes. If the host drops the message later, that is reported then.
  const patience = conversation.working ? 0 : CONFIRMATION_WAIT_MS
  const delivered = await Promise.race([conversation.deliver(reply), sleep(patience, undefined, { ref: false })])
  if (delivered === false) return { kind: 'error', text: setup.words.refused }
  return { kind: 'success', text: `${delivered ? setup.words.delivered : setup.words.queued} ${reply.to_user}` }
}

// A command's answer is the one thing in the chat that the model is not sent. Without a chat, there is stderr.
export function show(ctx, agent, text) {
  if (!ctx.get('connection')) return void process.stderr.write(`${text}\n`)
  const { signal } = new AbortController()
  notices.set(signal, text)
  ctx.commands.execute(agent, '/pua notice', [], signal).catch(() => {})
}
