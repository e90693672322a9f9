// Forwards Claude Code's events to pua's server, spawning nothing, and applies the answers. It holds no rule.
import { setup } from './setup.js'

const SERVER_WAIT_MS = 1500
const NO_ANSWER = 'No answer from the engine. `pua doctor` in a shell names the cause.'

let socketPath = '' // the client names it, once it has found the directory to be private
let mode = ''
const results = new Map() // call id: its payload, held back for the batch
const texts = new Map() // agent id: the text of its current step
const ownPrompts = new Set()

async function askServer($, body, id) {
  if (!socketPath) return undefined
  try {
    const headers = { 'Pua-Request': id, 'Pua-Mode': encodeURIComponent(mode) }
    const init = { method: 'POST', headers, body, socketPath, timeoutMs: SERVER_WAIT_MS }
    const response = await $.http.fetch('http://localhost/claude-code', init)
    return response.status === 200 ? response.text : undefined
  } catch {
    return undefined
  }
}

// The client handles the event itself if it has to, and starts a server for the next one.
async function askClient($, body, id, event) {
  const init = { stdin: body, env: { PUA_REQUEST_ID: id }, timeoutMs: setup.seconds[event] * 1000 }
  const { stdout, stderr } = await $.process.run(setup.client, init)
  socketPath = stderr.match(/^pua-socket (.+)$/m)?.[1] ?? ''
  mode = (await $.env.get('PUA_MODE')) ?? ''
  return stdout
}

// Resolves to what a command hook would have printed, and to nothing on any fault.
async function ask($, payload) {
  try {
    const [body, id] = [JSON.stringify(payload), crypto.randomUUID()]
    const text = (await askServer($, body, id)) ?? (await askClient($, body, id, payload.hook_event_name))
    const output = text ? JSON.parse(text) : {}
    if (output.systemMessage) $.ui.log(output.systemMessage)
    return { ...output, ...output.hookSpecificOutput }
  } catch {
    return {}
  }
}

async function forward($, e, next, additions = {}) {
  const answer = await ask($, { ...e, ...additions })
  if (answer.decision === 'block') return { block: answer.reason, suppressOriginalPrompt: true }
  const result = await next(e)
  if (!answer.additionalContext) return result
  return { ...result, additionalContext: [...(result.additionalContext ?? []), answer.additionalContext] }
}

function take(map, key) {
  const value = map.get(key)
  map.delete(key)
  return value
}

function collectText({ agentId, message }) {
  const pieces = message.content.filter(block => block.type === 'text').map(block => block.text)
  if (pieces.length) texts.set(agentId, [...(texts.get(agentId) ?? []), ...pieces])
}

function holdBack(e) {
  results.set(e.tool_use_id, e)
}

function forwardBatch($, e, next) {
  const ran = e.tool_calls.flatMap(call => take(results, call.tool_use_id) ?? [])
  const text = (take(texts, e.agent_id) ?? []).join('\n')
  return forward($, e, next, { pua_results: ran, pua_text: text })
}

function forwardStop($, e, next) {
  texts.delete(e.agent_id)
  return forward($, e, next)
}

// `classic.PreToolUse` does not say which agent is calling; `tool.call` does.
async function forwardCall($, e, next) {
  const { tool, tool_use_id, agentId, ...tool_input } = e
  const [session_id, cwd] = await Promise.all([$.session.id(), $.session.cwd()])
  const call = { tool_name: tool, tool_input, tool_use_id }
  const answer = await ask($, { hook_event_name: 'PreToolUse', session_id, cwd, agent_id: agentId, ...call })
  if (answer.permissionDecision === 'deny') return { deny: answer.permissionDecisionReason }
  const result = await next(e)
  if (!answer.additionalContext || result.deny) return result
  return { ...result, context: [...(result.context ?? []), answer.additionalContext] }
}

async function runCommand($, e) {
  const [session_id, cwd] = await Promise.all([$.session.id(), $.session.cwd()])
  const prompt = `/${e.command} ${e.args}`
  const answer = await ask($, { hook_event_name: 'UserPromptSubmit', session_id, cwd, prompt })
  const text = answer.additionalContext
  if (!text) return { text: answer.reason ?? NO_ANSWER, isTextDisplayOnly: true }
  ownPrompts.add(text)
  $.clock.after(0, () => void $.prompt.submit({ text, wait: false }))
  return {}
}

export const register = on => {
  on('plugin.register', ($, e, next) =>
    next(e.name === setup.hooksPlugin ? { ...e, provides: { ...e.provides, hooks: [], skills: [] } } : e),
  )
  on('session.start', async ($, e, next) => {
    await $.command.register({ name: 'pua', description: setup.description, immediate: true })
    return next(e)
  })
  on('command.run', ($, e, next) => (setup.commands.includes(e.command) ? runCommand($, e) : next(e)))

  on('session.append', { door: 'response' }, ($, e, next) => (collectText(e), next(e)))
  on('tool.call', ($, e, next) => forwardCall($, e, next))
  on('classic.PostToolUse', ($, e, next) => (holdBack(e), next(e)))
  on('classic.PostToolUseFailure', ($, e, next) => (holdBack(e), next(e)))
  on('classic.PostToolBatch', ($, e, next) => forwardBatch($, e, next))
  // An interrupted step gets no batch.
  on('classic.Interrupt', async ($, e, next) => {
    texts.clear()
    for (const id of [...results.keys()]) await ask($, take(results, id))
    return next(e)
  })

  on('classic.UserPromptSubmit', ($, e, next) => (ownPrompts.delete(e.prompt) ? next(e) : forward($, e, next)))
  on('classic.SessionStart', ($, e, next) => forward($, e, next))
  on('classic.Stop', ($, e, next) => forwardStop($, e, next))
  on('classic.SubagentStart', ($, e, next) => forward($, e, next))
  on('classic.SubagentStop', ($, e, next) => forwardStop($, e, next))
  on('classic.PreCompact', ($, e, next) => forward($, e, next))
  on('classic.SessionEnd', ($, e, next) => forward($, e, next))
}
