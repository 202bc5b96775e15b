'use strict';
const entryUrl = require('node:url').pathToFileURL(__dirname + '/../agent-team.mjs');
var __defProp=Object.defineProperty;var __getOwnPropNames=Object.getOwnPropertyNames;var __esm=(fn,res)=>function(){return fn&&(res=(0,fn[__getOwnPropNames(fn)[0]])(fn=0)),res};var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})};var session_start_exports={};__export(session_start_exports,{then:()=>then});var then,init_session_start=__esm({"link:src/hooks/session-start.ts"(){then=give=>give(require("./check.cjs")["src/hooks/se\
ssion-start.ts"]())}});var pipeline_hooks_exports={};__export(pipeline_hooks_exports,{then:()=>then2});var then2,init_pipeline_hooks=__esm({"link:src/hooks/pipeline-hooks.ts"(){then2=give=>give(require("./rest.cjs")["src/ho\
oks/pipeline-hooks.ts"]())}});var hook_exports={};__export(hook_exports,{default:()=>hook_default});var import_node_fs=require("node:fs"),hook=async()=>{let event=JSON.parse((0,import_node_fs.readFileSync)(0,"utf8"));return{json:await(event.
hook_event_name==="SessionStart"?(await Promise.resolve().then(()=>(init_session_start(),session_start_exports))).answerSessionStart:(await Promise.resolve().then(()=>(init_pipeline_hooks(),pipeline_hooks_exports))).
answerPipelineHook)(event),text:""}},hook_default=hook;module.exports={"src/cli/verbs/hook.ts":()=>hook_exports};
