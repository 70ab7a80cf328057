/* Written by `npm run build`. Edit the sources instead. */
import{load}from"../games/live/start.js";var{Live,explain,live}=load("live.js");function catalog(){return live.catalog}function blank(name){const template=document.getElementById(`pathways-${name}`);return document.importNode(template.content,
true).firstElementChild}function fill(face,slot,...content){face.querySelector(`[data-slot="${slot}"]`)?.replaceChildren(...content)}function icon(name){const element=document.
createElement("live-icon");element.setAttribute("name",name);return element}function chip(symbol,label=symbol.name){const element=blank("symbol");element.dataset.
hue=symbol.hue;fill(element,"icon",icon(symbol.icon));fill(element,"name",label);return element}function resourceFace(number){const resource=catalog().resources[number];
const face=blank(`resource-${number}`);face.dataset.hue=resource.hue;fill(face,"icon",icon(resource.icon));fill(face,"title",resource.name);return face}function lookUpCard(kind,number){
const{resources,capabilities,milestones,improvements,populations}=catalog();if(kind==="milestone")return{...milestones[number],symbols:milestones[number].cost.map(
each=>resources[each])};const card=kind==="improvement"?improvements[number]:populations[number];const indexes=kind==="improvement"?improvements[number].gives:populations[number].
needs;return{...card,symbols:indexes.map(each=>capabilities[each])}}function cardFace(kind,number){const card=lookUpCard(kind,number);const face=blank(kind);fill(
face,"icon",icon(card.icon));fill(face,"title",card.title);fill(face,"explanation",card.explanation);fill(face,"symbols",...card.symbols.map(symbol=>chip(symbol)));
return face}var Drawn=class extends HTMLElement{connectedCallback(){if(!this.firstChild)this.draw()}attributeChangedCallback(){if(this.isConnected)this.draw()}draw(){}numbers(attribute){
return(this.getAttribute(attribute)??"").split(",").filter(Boolean).map(Number)}};var Card=class extends Drawn{static observedAttributes=["number"];draw(){const kind=this.
getAttribute("kind")??"";const[number=0]=this.numbers("number");const face=kind==="resource"?resourceFace(number):cardFace(kind,number);face.classList.toggle("t\
urned",Boolean(this.firstChild));this.replaceChildren(face)}};var Symbols=class extends Drawn{static observedAttributes=["capabilities","resources"];draw(){const{
resources,capabilities}=catalog();this.replaceChildren(...this.numbers("capabilities").map(number=>chip(capabilities[number])),...this.numbers("resources").flatMap(
(count,number)=>count?[chip(resources[number],`${count} ${resources[number].name}`)]:[]))}};customElements.define("pathways-card",Card);customElements.define("p\
athways-symbols",Symbols);import{load as load2}from"../games/live/start.js";var{canVibrate,cue,roomCue,speakers}=load2("cues.js");import{load as load3}from"../games/live/start.js";var{LiveScreen}=load3("screen.js");var Choices=class{lifted=null;trade=null;give=[0,0,0];ask=[0,0,0];finishing=false;stackOrder=[];constructor(promptKey){this.promptKey=promptKey}inSteadyOrder(stacks){
const rank=({affordable,serves})=>2*Number(affordable)+Number(Boolean(serves));if(stacks.some(({key})=>!this.stackOrder.includes(key))){this.stackOrder=[...stacks].
sort((one,other)=>rank(other)-rank(one)).map(({key})=>key)}return this.stackOrder.flatMap(key=>stacks.filter(stack=>stack.key===key))}};var STACK_STEPS=[0,1,2];var conjunction=new Intl.ListFormat(document.documentElement.lang);function listed(names){return conjunction.format(names)}function players({
table:{game,seats,seat:own},me},catalog2){return game.players.map((player,seat)=>({...seats[seat],...player,own:seat===own,isYou:seat===own&&Boolean(me),deals:seat===
game.dealer,goals:Array.from({length:game.to_win},(_,goal)=>goal<player.met.length),shown:player.shown===null?null:catalog2.resources[player.shown],stacks:player.
stacks.map(stack=>({...stack,key:stack.stack,step:stack.completed.length,ordinal:stack.completed.length+1,steps:STACK_STEPS.map(step=>step<stack.completed.length)}))}))}
function teller(players2,catalog2){const player=players2.find(({telling:telling2,isYou})=>telling2&&!isYou);if(!player?.telling)return null;const{name,telling}=player;
return{name,telling,improvement:catalog2.improvements[telling.improvement].title}}function piles({game,seats},catalog2,lifted){const from=game.piles.findIndex(pile=>pile.
cards.some(({card})=>card===lifted));return game.piles.map((pile,number)=>({number,from,letter:"ABCD"[number],taker:pile.taken_by===null?null:seats[pile.taken_by],
isTarget:from>=0&&from!==number,paysFor:(game.mine?.piles_pay_for[number]??[]).map(card=>catalog2.milestones[card]),cards:pile.cards.map(({card,resource})=>({...catalog2.
resources[resource],key:card,lifted:card===lifted,alone:pile.cards.length===1}))}))}function ending({result},players2){const winners=players2.filter(({seat})=>result?.
winners.includes(seat));return{standings:[...players2].sort((one,other)=>one.place-other.place),winners,winnerNames:listed(winners.map(({name})=>name)),won:winners.
some(({isYou})=>isYou),wonAlone:winners.every(({isYou})=>isYou)}}function seatsIn(event){switch(event.kind){case"ended":case"last_round":return[];case"offered":case"countered":case"traded":case"declined":case"withdrew":case"l\
apsed":return[event.seat,event.other];default:return[event.seat]}}function described(event,{table,me},{resources,milestones,improvements,populations}){const inWords=counts=>listed(
counts.flatMap((count,index)=>count?[`${count} ${resources[index].name}`]:[]));const{id,kind}=event;const[seat,other]=seatsIn(event);const resource=kind==="drew\
_resource"?event.resource:void 0;const population=kind==="drew_population"||kind==="met"?event.population:void 0;const namesImprovement=kind==="drew_stack"||kind===
"claimed"||kind==="story_told";return{id,kind,name:table.seats[seat]?.name??null,other:table.seats[other]?.name??null,isYou:Boolean(me)&&seat===table.seat,round:kind===
"round_began"?event.round:null,resource:resource===void 0?null:resources[resource].name,resources:kind==="pile_taken"?inWords(event.resources):null,gave:kind===
"traded"?inWords(event.gave):null,got:kind==="traded"?inWords(event.got):null,milestone:kind==="completed"?milestones[event.milestone].title:null,improvement:namesImprovement?
improvements[event.improvement].title:null,population:population===void 0?null:populations[population].title,card:population??null}}var MOST_ASKED=[9,9,9];var MOST_LISTED=3;var NO_HAND={hand:[0,0,0],excess:0,populations:[],stacks:[],piles_pay_for:[],can_play:false,owed:[],next_offer:0,offers:[]};
function total(counts){return counts.reduce((sum,count)=>sum+count,0)}function presentHand(table,catalog2,players2,chosen){const{game,prompt}=table;const mine=game.
mine??NO_HAND;const own=players2.find(player=>player.own);const{give,ask,trade}=chosen;const stacks=own?chosen.inSteadyOrder(ownStacks(own,mine,catalog2)):[];const affordable=stacks.
filter(stack=>stack.affordable);const populations=own?ownPopulations(own,mine,catalog2):[];const open=offers(table);const leftToDiscard=mine.excess-total(give);
const hasHand=game.round>1||!game.piles.length||total(mine.hand)>0;return{own,stacks,populations,affordable:affordable.slice(0,MOST_LISTED),suggested:affordable.
at(0),meetable:populations.filter(card=>card.ways.length),lacksPopulations:own&&populations.length+own.met.length<game.to_win,hasHand,hasDock:hasHand||prompt?.kind===
"split",hand:tiles(catalog2,mine.hand),owed:mine.owed.map(({claim,improvement})=>({key:claim,improvement:catalog2.improvements[improvement].title})),incoming:open.
find(offer=>offer.incoming),outgoing:open.filter(offer=>!offer.incoming),partners:players2.filter(player=>!player.own).map(player=>({...player,chosen:player.seat===
trade?.to})),giving:tiles(catalog2,give,prompt?.kind==="discard"&&!leftToDiscard?give:mine.hand),asking:tiles(catalog2,ask,MOST_ASKED),offerIsEmpty:!total([...give,
...ask]),leftToDiscard,discardIsShort:leftToDiscard>0,discards:JSON.stringify(give)}}function offers({game,seats,seat}){return(game.mine?.offers??[]).map(offer=>{
const incoming=offer.to===seat;const[gives,gets]=incoming?[offer.ask,offer.give]:[offer.give,offer.ask];return{key:offer.offer,incoming,other:seats[incoming?offer.
seat:offer.to],gives,gets,givesAny:total(gives),getsAny:total(gets),cannotPay:!offer.can_accept}})}function ownStacks(player,mine,catalog2){return player.stacks.
map((stack,index)=>{const{cost,short,serves}=mine.stacks[index];return{...stack,cost,short,affordable:!total(short),serves:listed(serves.map(card=>catalog2.populations[card].
title)),title:catalog2.milestones[stack.milestone].title}})}function ownPopulations(player,mine,catalog2){const titles=claims=>player.claimed.filter(({claim})=>claims.
includes(claim)).map(card=>catalog2.improvements[card.improvement].title);return mine.populations.map(card=>{const{title,needs}=catalog2.populations[card.population];
return{...card,key:card.population,title,begun:card.missing.length<needs.length,ways:card.ways.map(claims=>({key:JSON.stringify(claims),titles:listed(titles(claims))}))}})}
function tiles(catalog2,counts,most=counts){return counts.map((count,resource)=>({...catalog2.resources[resource],resource,count,none:!count,full:count>=most[resource]}))}var MOMENTS=["drew_resource","drew_population","drew_stack","met","traded","declined","lapsed","skipped"];var NOT_NEWS=["nudged","ended","last_round"];var CUES={
completed:"step",traded:"gain",claimed:"fanfare",met:"fanfare"};var PathwaysScreen=class extends LiveScreen{tableId=0;chosen=new Choices("");telling=null;puttingOff=null;moment=null;lookingAt=0;scrolledFor="";get ready(){
return Boolean(this.view?.table?.game.players&&this.live.catalog.milestones)}present(view){const{table}=view;const{game,prompt}=table;const{catalog:catalog2}=this.
live;this.forgetWhatIsStale(table);const players2=players(view,catalog2);const news=table.events.filter(({kind})=>!NOT_NEWS.includes(kind)).map(event=>described(
event,view,catalog2));const story=this.openStory(table);const mode=story?"story":table.result?"result":this.chosen.trade?"trade":"table";this.scrollUpFor(story?
mode:`${mode}:${game.phase}:${prompt?.holds_up}`);return{game,mode,task:prompt?.kind,chosen:this.chosen,players:players2,dealer:players2[game.dealer],deciding:listed(
players2.filter(({deciding})=>deciding).map(({name})=>name)),teller:prompt?.holds_up?null:teller(players2,catalog2),looked:players2[this.lookingAt]??players2[0],
piles:piles(table,catalog2,this.chosen.lifted),latest:news.at(-1),earlier:news.slice(0,-1).reverse(),moment:this.moment,story,...ending(table,players2),...presentHand(
table,catalog2,players2,this.chosen)}}forgetWhatIsStale({id,prompt,game}){if(id!==this.tableId)this.moment=this.telling=this.puttingOff=null;this.tableId=id;const promptKey=`${id}\
:${prompt?.id}`;if(this.chosen.promptKey!==promptKey)this.chosen=new Choices(promptKey);const{trade}=this.chosen;if(trade&&!game.mine?.offers.some(({offer})=>offer===
trade.counters))trade.counters=null}openStory({game,prompt}){const openClaim=()=>game.mine?.owed.find(({claim:claim2})=>claim2===this.telling);const asked=prompt?.
kind==="story";if(asked&&(prompt.holds_up||!openClaim()))this.telling=prompt.detail.claim;if(!asked&&this.telling===this.puttingOff)this.telling=this.puttingOff=
null;const claim=openClaim();if(!claim)this.telling=null;return claim&&{...claim,asked,mayPutOff:asked&&prompt.detail.may_put_off}}scrollUpFor(decision){if(this.
scrolledFor&&decision!==this.scrolledFor)scrollTo(0,0);this.scrolledFor=decision}happened(event){const{seat}=this.view.table;if(seat!==null){if(event.kind==="en\
ded"&&event.winners.includes(seat))cue("win");if(event.kind==="round_began")this.moment=null;if(seatsIn(event).includes(seat))this.happenedTo(seat,event)}this.refresh()}happenedTo(seat,event){
const{kind}=event;this.moment=MOMENTS.includes(kind)?described(event,this.view,this.live.catalog):null;const sound=(kind==="offered"||kind==="countered")&&event.
other===seat?"turn":CUES[kind];if(sound)cue(sound);if(kind==="met")scrollTo(0,0);if(kind==="completed"||kind==="met")this.chosen.finishing=false;if(kind==="trad\
ed")this.chosen.stackOrder=[]}look({seat}){this.lookingAt=seat}lift({card}){this.chosen.lifted=this.chosen.lifted===card?null:card}putDown(values){this.chosen.lifted=
null;return this.live.move({type:"move_card",...values})}count({side,resource,by}){this.chosen[side][resource]+=by}startTrade({counters}){const{table}=this.view;
const{seat,seats,game}=table;if(seat===null||!game.mine)return;const offer=offers(table).find(({key})=>key===counters);this.chosen.trade={to:offer?.other.seat??
(seat+1)%seats.length,counters:counters??null};const{hand}=game.mine;const payable=resource=>Math.min(hand[resource],offer?.gives[resource]??0);this.chosen.give=
[payable(0),payable(1),payable(2)];this.chosen.ask=offer?[...offer.gets]:[0,0,0]}tradeWith({seat}){if(seat!==this.chosen.trade?.to)this.chosen.trade={to:seat,counters:null}}closeTrade(){
this.chosen.trade=null}async sendOffer(){const{trade,give,ask}=this.chosen;const{mine}=this.view.table.game;if(!trade||!mine)return;const ack=await this.live.move(
{type:"offer_trade",offer:mine.next_offer,...trade,give:[...give],ask:[...ask]});if(ack.ok)this.closeTrade();this.refresh()}warn({finishing}){this.chosen.finishing=
finishing}showStory({claim}){this.telling=claim}tellLater({claim}){this.puttingOff=claim;return this.live.move({type:"tell_later",claim})}};customElements.define(
"pathways-screen",PathwaysScreen);
