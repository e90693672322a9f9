// Forwards Claude Code's events to pua's server, spawning nothing, and applies the answers. It holds no rule.
import { setup } from './setup.js'

const TEXT_ROWS = { door: 'response', message: { content: { type: 'text' } } }
const MOST_ENDED = 64
const BOX_LINE = /^[┌│├└▎]/
const NO_ANSWER = 'No answer from the engine. `pua doctor` in a shell names the cause.'

let socketPath = '' // the client names it, once it has found the directory to be private
let mode = ''
let session // the id, directory and transcript in the main agent's latest event
const steps = new Map() // agent id: the texts and results of its current step, held back for the batch
let working = false // the main agent is in a turn, so a step is under way
let heldContext // the answer to a command whose own turn is about to start
const ownPrompts = new Set()
let boxLines = [] // the lines drawn with the latest notice
const ended = [] // the ids of the latest calls that are over; an interrupted one gets no other event

async function askServer($, body, id) {
  if (!socketPath) return undefined
  try {
    const headers = { 'Pua-Request': id, 'Pua-Mode': encodeURIComponent(mode) }
    const init = { method: 'POST', headers, body, socketPath, timeoutMs: setup.timeoutMs.server }
    const response = await $.http.fetch('http://localhost/claude-code', init)
    return response.status === 200 ? response.text : undefined
  } catch {
    return undefined
  }
}

// The client handles the event itself if it has to, and starts a server for the next one.
async function askClient($, body, id, event) {
  const timeoutMs = setup.timeoutMs[{ Stop: 'stop', UserPromptSubmit: 'prompt' }[event] ?? 'hook']
  const init = { stdin: body, env: { PUA_REQUEST_ID: id }, timeoutMs }
  const { stdout, stderr } = await $.process.run(setup.client, init)
  socketPath = stderr.match(/^pua-socket (.+)$/m)?.[1] ?? ''
  mode = (await $.env.get('PUA_MODE')) ?? ''
  return stdout
}

// A log entry cannot hold a line break, and the host spaces entries apart, so boxes go above the input box.
function show($, message) {
  const lines = message.split('\n')
  for (const line of lines) if (line && !BOX_LINE.test(line)) $.ui.log(line)
  setBoxes($, lines.filter(line => BOX_LINE.test(line)))
}

function setBoxes($, lines) {
  const changes = boxLines.length || lines.length
  boxLines = lines
  if (changes) $.ui.invalidate('ui.render')
}

async function drawBoxes($, e, next) {
  if (!boxLines.length) return next(e)
  const { Box, Text } = $.ui.resolve(e)
  return Box({ flexDirection: 'column', children: [Text({ children: boxLines.join('\n') }), await next(e)] })
}

// Resolves to what a command hook would have printed, and to nothing on any fault.
async function ask($, payload) {
  try {
    const [body, id] = [JSON.stringify(payload), crypto.randomUUID()]
    const text = (await askServer($, body, id)) ?? (await askClient($, body, id, payload.hook_event_name))
    const output = text ? JSON.parse(text) : {}
    if (output.systemMessage) show($, output.systemMessage)
    return { ...output, ...output.hookSpecificOutput }
  } catch {
    return {}
  }
}

async function forward($, e, next, additions = {}) {
  if (!e.agent_id) session = { session_id: e.session_id, cwd: e.cwd, transcript_path: e.transcript_path }
  if (['UserPromptSubmit', 'SessionStart'].includes(e.hook_event_name)) setBoxes($, [])
  const answer = await ask($, { ...e, ...additions })
  if (answer.decision === 'block') return { block: answer.reason, suppressOriginalPrompt: true }
  if (e.hook_event_name === 'UserPromptSubmit') working = true
  if (e.hook_event_name === 'Stop') working = Boolean(answer.additionalContext)
  const result = await next(e)
  if (!answer.additionalContext) return result
  return { ...result, additionalContext: [...(result.additionalContext ?? []), answer.additionalContext] }
}

async function findSession($) {
  return { session_id: await $.session.id(), cwd: await $.session.cwd() }
}

function stepOf(agentId) {
  if (!steps.has(agentId)) steps.set(agentId, { texts: [], results: [] })
  return steps.get(agentId)
}

function collectText(e, next) {
  stepOf(e.agentId).texts.push(...e.message.content.filter(block => block.type === 'text').map(block => block.text))
  return next(e)
}

async function runCall(e, next) {
  try {
    return await next(e)
  } finally {
    if (ended.push(e.tool_use_id) > MOST_ENDED) ended.shift()
  }
}

// One hook stands in for the three around a call, since each costs a trip to the module's worker. Unlike
// `classic.PreToolUse`, it also says which agent is calling.
async function forwardCall($, e, next) {
  const { tool: tool_name, tool_use_id, agentId: agent_id, ...tool_input } = e
  session ??= await findSession($)
  const call = { ...session, agent_id, tool_name, tool_input, tool_use_id }
  const answer = await ask($, { ...call, hook_event_name: 'PreToolUse' })
  if (answer.permissionDecision === 'deny') return { deny: answer.permissionDecisionReason }
  const ran = await runCall(e, next)
  if (ran.deny !== undefined) return ran
  const outcome = ran.isError
    ? { hook_event_name: 'PostToolUseFailure', error: ran.text }
    : { hook_event_name: 'PostToolUse', tool_response: ran.result }
  stepOf(agent_id).results.push({ ...call, ...outcome })
  return answer.additionalContext ? { ...ran, context: [...(ran.context ?? []), answer.additionalContext] } : ran
}

function forwardBatch($, e, next) {
  if (!e.agent_id) working = true
  const { texts, results } = stepOf(e.agent_id)
  steps.delete(e.agent_id)
  return forward($, e, next, { pua_results: results, pua_text: texts.join('\n') })
}

function forwardStop($, e, next) {
  steps.delete(e.agent_id)
  return forward($, e, next)
}

// An interrupted step gets no batch, but the calls that it finished have happened.
async function forwardInterrupt($, e, next) {
  const { results } = stepOf(e.agent_id)
  steps.delete(e.agent_id)
  for (const result of results) await ask($, result)
  await ask($, e)
  return endTurn(e, next)
}

function endTurn(e, next) {
  if (!e.agent_id) working = false
  return next(e)
}

function forwardPrompt($, e, next) {
  if (!ownPrompts.delete(e.prompt)) return forward($, e, next, { pua_ended: ended, pua_working: working })
  working = true
  return next(e)
}

async function submit($, text) {
  try {
    await $.prompt.submit({ text, wait: false })
  } catch {
    ownPrompts.delete(text)
    await ask($, { ...(await findSession($)), hook_event_name: 'PuaRefused' })
  }
}

// A headless run names both `/pua off` and `/pua:off` 'pua:off'. Left alone, each arrives as a prompt, as it was typed.
function answersCommand(e) {
  return setup.commands.includes(e.command) && !(e.command === 'pua:off' && e.origin?.kind !== 'composer')
}

async function runCommand($, e, next) {
  const prompt = `/${e.command === setup.skill ? 'pua' : e.command} ${e.args}`
  const submitted = { hook_event_name: 'UserPromptSubmit', prompt, pua_ended: ended, pua_working: working }
  const current = await findSession($)
  const transcript_path = session?.session_id === current.session_id ? session.transcript_path : undefined
  const answer = await ask($, { ...current, transcript_path, ...submitted })
  const text = answer.additionalContext
  if (!text) return { text: answer.reason ?? NO_ANSWER, isTextDisplayOnly: true }
  if (e.command === setup.skill) {
    heldContext = text
    return next(e)
  }
  ownPrompts.add(text)
  $.clock.after(0, () => void submit($, text))
  return {}
}

// A headless run can exit before a prompt that we submit arrives, so there `/pua` stays a skill and starts its own turn.
async function trimHooksPlugin($, e, next) {
  const skills = (await $.session.surface()) ? [] : e.provides.skills
  return next({ ...e, provides: { ...e.provides, hooks: [], skills } })
}

async function startHeldTurn(e, next) {
  const [context, result] = [heldContext, await next(e)]
  heldContext = undefined
  return { ...result, additionalContext: [...(result.additionalContext ?? []), context] }
}

export const register = on => {
  on('plugin.register', ($, e, next) => (e.name === setup.hooksPlugin ? trimHooksPlugin($, e, next) : next(e)))
  on('session.start', async ($, e, next) => {
    if (e.surface) await $.command.register({ name: 'pua', description: setup.description, immediate: true })
    return next(e)
  })
  on('command.run', ($, e, next) => (answersCommand(e) ? runCommand($, e, next) : next(e)))

  on('ui.render', { component: 'AbovePrompt' }, ($, e, next) => drawBoxes($, e, next))
  on('session.append', TEXT_ROWS, ($, e, next) => collectText(e, next))
  on('tool.call', ($, e, next) => forwardCall($, e, next))
  on('classic.PostToolBatch', ($, e, next) => forwardBatch($, e, next))
  on('classic.Interrupt', ($, e, next) => forwardInterrupt($, e, next))
  on('classic.Stop', ($, e, next) => forwardStop($, e, next))
  on('classic.StopFailure', ($, e, next) => endTurn(e, next))
  on('classic.SubagentStop', ($, e, next) => forwardStop($, e, next))

  on('classic.UserPromptSubmit', ($, e, next) => (heldContext ? startHeldTurn(e, next) : forwardPrompt($, e, next)))
  on('classic.SessionStart', ($, e, next) => forward($, e, next))
  on('classic.SubagentStart', ($, e, next) => forward($, e, next))
  on('classic.PreCompact', ($, e, next) => forward($, e, next))
  on('classic.SessionEnd', ($, e, next) => forward($, e, next))
}
