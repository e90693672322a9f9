// pua runs in other directories than the host, and must still mean the same home.
import { resolve } from 'node:path'

const { DSH_HOME: home } = process.env
export const HOME = home ? { DSH_HOME: home.startsWith('~') ? home : resolve(home) } : {}
