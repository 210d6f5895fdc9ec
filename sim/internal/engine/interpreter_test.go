//go:build amd64 && !purego && !race

package engine

import (
	"encoding/binary"
	"math/bits"
	"os"
	"regexp"
	"strconv"
	"strings"
	"unsafe"

	"example.com/duelsim/sim/internal/tables"
)

// Most machines cannot run the AVX-512 kernel. So that they still test it, this interprets its text, on the engine's
// real memory. It knows only the instructions that the kernel has, and panics on any other.

// NewInterpreted returns an engine with the AVX-512 kernel, interpreted.
func NewInterpreted(library *tables.Library) *Engine {
	e := New(AVX2, library)
	e.kernel = interpreted{vector{}, parseAssembly("vector_amd64.s")}
	return e
}

type zmm [16]uint32

type operand struct {
	name        string // a register, an argument or a label
	value       uint64 // an immediate, or a displacement
	base, index string
	scale       uint64
	data        *zmm
}

type instruction struct {
	name     string
	operands []operand
}

type function struct {
	code   []instruction
	labels map[string]int
}

var (
	dataLine = regexp.MustCompile(`^DATA (\w+)<>\+(\d+)\(SB\)/8, \$(\w+)`)
	memory   = regexp.MustCompile(`^(\d*)\((\w+)\)(?:\((\w+)\*(\d)\))?$`)
)

func number(s string) uint64 {
	n, _ := strconv.ParseUint(s, 0, 64)
	return n
}

func parseAssembly(path string) map[string]*function {
	text, err := os.ReadFile(path)
	if err != nil {
		panic(err)
	}
	data, functions, f := map[string]*zmm{}, map[string]*function{}, new(function)
	constant := func(name string) *zmm {
		if data[name] == nil {
			data[name] = new(zmm)
		}
		return data[name]
	}
	for line := range strings.Lines(string(text)) {
		words := strings.Fields(strings.ReplaceAll(line, ",", " "))
		switch m := dataLine.FindStringSubmatch(line); {
		case m != nil && number(m[2]) < 64:
			constant(m[1]).set64(int(number(m[2])/8), number(m[3]))
		case len(words) == 0:
		case words[0] == "TEXT":
			f = &function{labels: map[string]int{}}
			functions[strings.TrimSuffix(strings.TrimPrefix(words[1], "·"), "(SB)")] = f
		case strings.HasSuffix(words[0], ":"):
			f.labels[strings.TrimSuffix(words[0], ":")] = len(f.code)
		case line[0] == '\t':
			in := instruction{name: words[0]}
			for _, word := range words[1:] {
				in.operands = append(in.operands, parseOperand(word, constant))
			}
			f.code = append(f.code, in)
		}
	}
	return functions
}

func parseOperand(word string, constant func(string) *zmm) operand {
	switch m := memory.FindStringSubmatch(word); {
	case m != nil:
		return operand{value: number(m[1]), base: m[2], index: m[3], scale: number(m[4])}
	case word[0] == '$':
		return operand{value: number(word[1:])}
	case strings.HasSuffix(word, "(SB)"):
		return operand{data: constant(word[:strings.Index(word, "<")])}
	case strings.HasSuffix(word, "(FP)"):
		return operand{name: word[:strings.Index(word, "+")]}
	case word[0] == 'X' && len(word) < 4:
		return operand{name: "Z" + word[1:]}
	}
	return operand{name: word}
}

func (z *zmm) get64(i int) uint64    { return uint64(z[2*i]) | uint64(z[2*i+1])<<32 }
func (z *zmm) set64(i int, v uint64) { z[2*i], z[2*i+1] = uint32(v), uint32(v>>32) }

// scalars holds the arguments, the results, and the general and mask registers.
type scalars = map[string]uint64

type processor struct {
	scalars
	vectors map[string]zmm
}

func pointerTo[T any](address uint64) *T { return (*T)(unsafe.Add(nil, address)) }

func (p *processor) address(o operand) uint64 {
	return p.scalars[o.base] + p.scalars[o.index]*o.scale + o.value
}

func (p *processor) scalar(o operand) uint64 {
	switch {
	case o.base != "":
		return binary.LittleEndian.Uint64(pointerTo[[8]byte](p.address(o))[:])
	case o.name != "":
		return p.scalars[o.name]
	}
	return o.value
}

func (p *processor) vector(o operand) zmm {
	switch {
	case o.data != nil:
		return *o.data
	case o.base != "":
		return *pointerTo[zmm](p.address(o))
	}
	return p.vectors[o.name]
}

// The operations on each lane, as a op b. An instruction names b first.
var (
	each32 = map[string]func(a, b uint32) uint32{
		"VANDPS": func(a, b uint32) uint32 { return a & b }, "VORPS": func(a, b uint32) uint32 { return a | b },
		"VXORPS": func(a, b uint32) uint32 { return a ^ b },
		"VPADDD": func(a, b uint32) uint32 { return a + b }, "VPMULLD": func(a, b uint32) uint32 { return a * b },
		"VPSLLD": func(a, b uint32) uint32 { return a << b }, "VPSRLD": func(a, b uint32) uint32 { return a >> b },
		"VPMINUD": func(a, b uint32) uint32 { return min(a, b) },
	}
	each64 = map[string]func(a, b uint64) uint64{
		"VPADDQ": func(a, b uint64) uint64 { return a + b }, "VPMULLQ": func(a, b uint64) uint64 { return a * b },
		"VPSLLQ": func(a, b uint64) uint64 { return a << uint32(b) }, "VPSRLQ": func(a, b uint64) uint64 { return a >> uint32(b) },
		"VPMULUDQ": func(a, b uint64) uint64 { return uint64(uint32(a)) * uint64(uint32(b)) },
	}
	// Within each 128 bits, where a lane comes from: 0 to 3 in a, and 4 to 7 in b.
	unpacks = map[string][4]int{
		"VPUNPCKLDQ": {0, 4, 1, 5}, "VPUNPCKHDQ": {2, 6, 3, 7}, "VPUNPCKLQDQ": {0, 1, 4, 5}, "VPUNPCKHQDQ": {2, 3, 6, 7},
	}
)

func lanes(of func(i int) uint32) (z zmm) {
	for i := range z {
		z[i] = of(i)
	}
	return z
}

func shuffle(a, b zmm, from [4]int) zmm {
	return lanes(func(i int) uint32 { return [2]zmm{a, b}[from[i%4]/4][i/4*4+from[i%4]%4] })
}

func (f *function) run(arguments scalars) scalars {
	p, below := processor{arguments, map[string]zmm{}}, false
	for next := 0; ; {
		in := f.code[next]
		next++
		switch o := in.operands; in.name {
		case "RET":
			return p.scalars
		case "VZEROUPPER":
		case "CMPQ":
			below = p.scalar(o[0]) < p.scalar(o[1])
		case "JMP", "JB":
			if below || in.name == "JMP" {
				next = f.labels[o[0].name]
			}
		default:
			if !p.scalarStep(in.name, o) {
				p.vectorStep(in.name, o)
			}
		}
	}
}

// scalarStep runs an instruction whose result is a number or a mask, and reports whether it is one.
func (p *processor) scalarStep(name string, o []operand) bool {
	var result uint64
	switch name {
	case "MOVQ":
		result = p.scalar(o[0])
	case "MOVL":
		result = uint64(uint32(p.scalar(o[0])))
	case "MOVBLZX":
		result = uint64(uint8(p.scalar(o[0])))
	case "KMOVW", "MOVWLZX":
		result = uint64(uint16(p.scalar(o[0])))
	case "XORL":
		result = uint64(uint32(p.scalar(o[0]) ^ p.scalar(o[1])))
	case "ADDQ":
		result = p.scalar(o[0]) + p.scalar(o[1])
	case "POPCNTL":
		result = uint64(bits.OnesCount32(uint32(p.scalar(o[0]))))
	case "KANDW":
		result = p.scalar(o[0]) & p.scalar(o[1])
	case "KANDNW":
		result = p.scalar(o[0]) &^ p.scalar(o[1])
	case "KORW":
		result = p.scalar(o[0]) | p.scalar(o[1])
	case "VPCMPEQD", "VPCMPGTD":
		b, a := p.vector(o[0]), p.vector(o[1])
		for i := range a {
			if name == "VPCMPEQD" && a[i] == b[i] || name == "VPCMPGTD" && int32(a[i]) > int32(b[i]) {
				result |= 1 << i
			}
		}
	default:
		return false
	}
	if to := o[len(o)-1]; to.base != "" {
		*pointerTo[uint32](p.address(to)) = uint32(result) // only MOVL stores
	} else {
		p.scalars[to.name] = result
	}
	return true
}

func (p *processor) vectorStep(name string, o []operand) {
	var z zmm
	to := o[len(o)-1]
	masked := func(i int) bool { return p.scalar(o[len(o)-2])>>i&1 == 1 }
	switch name {
	case "VMOVUPS":
		z = p.vector(o[0])
	case "VMOVQ":
		z.set64(0, p.scalar(o[0]))
	case "VBROADCASTSS":
		z = lanes(func(int) uint32 { return uint32(p.scalar(o[0])) })
	case "VBROADCASTSD":
		z = lanes(func(i int) uint32 { return uint32(p.scalar(o[0]) >> (i % 2 * 32)) })
	case "VPBROADCASTD":
		z = lanes(func(int) uint32 { return p.vector(o[0])[0] })
	case "VBROADCASTI32X4":
		z = lanes(func(i int) uint32 { return pointerTo[[4]uint32](p.address(o[0]))[i%4] })
	case "VINSERTI32X4":
		z = p.vector(o[2])
		copy(z[4*o[0].value:], pointerTo[[4]uint32](p.address(o[1]))[:])
	case "VSHUFPS":
		order := int(o[0].value)
		z = shuffle(p.vector(o[2]), p.vector(o[1]), [4]int{order & 3, order >> 2 & 3, 4 + order>>4&3, 4 + order>>6})
	case "VPBLENDMD":
		z = lanes(func(i int) uint32 { return p.vector(o[1-bit(masked(i))])[i] })
	case "VPCOMPRESSD.Z":
		packed := z[:0]
		for i, value := range p.vector(o[0]) {
			if masked(i) {
				packed = append(packed, value)
			}
		}
	default:
		z = p.binary(name, o[0], p.vector(o[1]))
	}
	if to.base != "" {
		*pointerTo[zmm](p.address(to)) = z
	} else {
		p.vectors[to.name] = z
	}
}

func (p *processor) binary(name string, second operand, a zmm) (z zmm) {
	b := p.vector(second)
	if second == (operand{value: second.value}) {
		b = lanes(func(int) uint32 { return uint32(second.value) })
	}
	if from, ok := unpacks[name]; ok {
		return shuffle(a, b, from)
	}
	if do := each32[name]; do != nil {
		return lanes(func(i int) uint32 { return do(a[i], b[i]) })
	}
	if each64[name] == nil {
		panic("the interpreter does not know " + name)
	}
	for i := range 8 {
		z.set64(i, each64[name](a.get64(i), b.get64(i)))
	}
	return z
}

// interpreted takes hurtParts, which has no AVX-512 instructions, from the real kernel.
type interpreted struct {
	vector
	functions map[string]*function
}

func address[T any](p *T) uint64 { return uint64(uintptr(unsafe.Pointer(p))) }

// call returns the results of those names.
func (k interpreted) call(name string, w *wave, arguments scalars, first, second string) (uint32, uint32) {
	arguments["w"] = address(w)
	results := k.functions[name+"AVX512"].run(arguments)
	return uint32(results[first]), uint32(results[second])
}

func only(first, _ uint32) uint32 { return first }

type words = *list[tables.Word]

func (k interpreted) toss(w *wave, duels uint32) uint32 {
	return only(k.call("toss", w, scalars{"duels": uint64(duels)}, "leading", ""))
}

func (k interpreted) swingCalm(w *wave, attackers, victims words, swings *swingTable, lanes uint32) (uint32, uint32) {
	return k.call("swingCalm", w,
		scalars{"attackers": address(attackers), "victims": address(victims), "swings": address(swings), "lanes": uint64(lanes)}, "hits", "busy")
}

func (k interpreted) lookUpTurns(w *wave, attackers words, turns []tables.Entry, busy uint32) uint32 {
	return only(k.call("lookUpTurns", w, scalars{"attackers": address(attackers), "turns_base": address(&turns[0]), "busy": uint64(busy)}, "pending", ""))
}

func (k interpreted) followLinks(w *wave, rows []tables.Row, pending, slow uint32) (uint32, uint32) {
	return k.call("followLinks", w, scalars{"rows_base": address(&rows[0]), "pending": uint64(pending), "slow": uint64(slow)}, "stillPending", "nowSlow")
}

func (k interpreted) swingBusy(w *wave, attackers, victims words, all []tables.Word, swings *swingTable, busy, hits uint32) (uint32, uint32) {
	return k.call("swingBusy", w, scalars{"attackers": address(attackers), "victims": address(victims), "words_base": address(&all[0]),
		"swings": address(swings), "busy": uint64(busy), "hits": uint64(hits)}, "nowHits", "slow")
}

func (k interpreted) lookUpStrikes(w *wave, strikes []tables.Strike, hits uint32) uint32 {
	return only(k.call("lookUpStrikes", w, scalars{"strikes_base": address(&strikes[0]), "hits": uint64(hits)}, "slow", ""))
}

func (k interpreted) lookUpWounds(w *wave, victims words, entries []tables.Entry, stride, hits uint32) uint32 {
	return only(k.call("lookUpWounds", w, scalars{"victims": address(victims), "entries_base": address(&entries[0]),
		"entries_len": uint64(len(entries)), "stride": uint64(stride), "hits": uint64(hits)}, "pending", ""))
}

func (k interpreted) giveWounds(w *wave, victims words, hits, ended uint32) (uint32, uint32) {
	return k.call("giveWounds", w, scalars{"victims": address(victims), "hits": uint64(hits), "ended": uint64(ended)}, "nowEnded", "slow")
}

func (k interpreted) lookUpEnds(w *wave, side *ends, fates []tables.Entry, wholes *tables.Column, done uint32) {
	k.call("lookUpEnds", w, scalars{"side": address(side), "fates_base": address(&fates[0]), "wholes": address(wholes),
		"done": uint64(done)}, "", "")
}

func (k interpreted) writeRecords(w *wave, done uint32) uint32 {
	return only(k.call("writeRecords", w, scalars{"done": uint64(done)}, "slow", ""))
}
