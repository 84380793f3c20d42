/* Included ahead of the C that mypyc writes, to do in line what it would ask CPython to do.
 *
 * A game makes and drops thousands of short lists and small objects, and the calls for that took
 * half of its time. Each shortcut takes the common case and leaves the rest, errors too, to the
 * function that it stands for. They rely on the global lock and on the layout of lists, so any
 * Python that they have not been tested on is built without them.
 */
#include <Python.h>
#include <CPy.h>

#if PY_VERSION_HEX >= 0x030e0000 || defined(Py_GIL_DISABLED) || defined(Py_REF_DEBUG)

#define mp_new_object(type, size) (type)->tp_alloc(type, 0)
#define mp_free_object(op, size) Py_TYPE(op)->tp_free(op)
#define mp_was_last(op) (Py_DECREF(op), 0)
#define mp_dealloc(op) ((void)0)

#else
#define MP_SHORTCUTS
#define MP_INLINE static inline __attribute__((always_inline))
#define MP_ASSUME(fact) ((fact) ? (void)0 : __builtin_unreachable())

/* The compiler moves the paths to these out of the way, which keeps a game in the cache. */
CPy_COLD __typeof__(CPy_AddTraceback) CPy_AddTraceback;
CPy_COLD __typeof__(PyErr_SetString) PyErr_SetString;
CPy_COLD __typeof__(CPy_AttributeError) CPy_AttributeError;
CPy_COLD __typeof__(CPy_TypeError) CPy_TypeError;
CPy_COLD __typeof__(CPy_TypeErrorTraceback) CPy_TypeErrorTraceback;
CPy_COLD __typeof__(CPy_CatchError) CPy_CatchError;
CPy_COLD __typeof__(CPyError_OutOfMemory) CPyError_OutOfMemory;
CPy_COLD __typeof__(CPyErr_SetObjectAndTraceback) CPyErr_SetObjectAndTraceback;
CPy_COLD __typeof__(CPyTagged_IncRef) CPyTagged_IncRef;
CPy_COLD __typeof__(CPyTagged_DecRef) CPyTagged_DecRef;
CPy_COLD __typeof__(CPyTagged_IsEq_) CPyTagged_IsEq_;
CPy_COLD __typeof__(CPyTagged_IsLt_) CPyTagged_IsLt_;
CPy_COLD __typeof__(CPyTagged_Add_) CPyTagged_Add_;
CPy_COLD __typeof__(CPyTagged_Subtract_) CPyTagged_Subtract_;
CPy_COLD __typeof__(CPyTagged_BitwiseLongOp_) CPyTagged_BitwiseLongOp_;
CPy_COLD __typeof__(CPyTagged_Negate_) CPyTagged_Negate_;
CPy_COLD __typeof__(CPyTagged_Multiply_) CPyTagged_Multiply_;
CPy_COLD __typeof__(CPyTagged_Lshift_) CPyTagged_Lshift_;
CPy_COLD __typeof__(CPyTagged_Rshift_) CPyTagged_Rshift_;

enum { MP_NUMBERS = 2048, MP_OBJECT_WORDS = 48, MP_SPARE_OBJECTS = 512 };

typedef struct {
    void *first; /* each block begins with the address of the next */
    int count;
} MpSpares;

#pragma GCC visibility push(hidden)
extern PyObject *mp_numbers[MP_NUMBERS];
extern MpSpares mp_spare_objects[MP_OBJECT_WORDS];

CPy_COLD PyObject *mp_box_anew(CPyTagged number);
CPy_COLD CPyTagged mp_unbox_large(PyObject *number, int is_kept);
CPy_COLD PyObject *mp_list_borrow_other(PyObject *list, CPyTagged index);
CPy_COLD char mp_text_compare(PyObject *text, PyObject *other);
void mp_dealloc(PyObject *op);
PyObject *mp_list_new(Py_ssize_t size);
int mp_list_append(PyObject *list, PyObject *item);
PyObject *mp_list_extend(PyObject *list, PyObject *more);
PyObject *mp_list_copy(PyObject *list);
PyObject *mp_list_concat(PyObject *list, PyObject *more);
PyObject *mp_list_pop(PyObject *list);
PyObject *mp_list_pop_at(PyObject *list, CPyTagged index);
int mp_list_insert(PyObject *list, CPyTagged index, PyObject *item);
PyObject *mp_list_of(PyObject *items);
int mp_contains(PyObject *sequence, PyObject *item);
#pragma GCC visibility pop

MP_INLINE int mp_was_last(PyObject *op) {
#if PY_VERSION_HEX >= 0x030c0000
    if (_Py_IsImmortal(op))
        return 0;
#endif
    return --op->ob_refcnt == 0;
}

/* Knowing that it had a reference already, the compiler drops one that is held only briefly. */
MP_INLINE PyObject *mp_incref(PyObject *op) {
    MP_ASSUME(op->ob_refcnt > 0);
    return Py_NewRef(op);
}

MP_INLINE void mp_decref(PyObject *op) {
    if (unlikely(mp_was_last(op)))
        mp_dealloc(op);
}

MP_INLINE void mp_xdecref(PyObject *op) {
    if (op != NULL)
        mp_decref(op);
}

/* Only objects that the collector doesn't know of are reused, since the others have a header. */
MP_INLINE int mp_is_reusable(PyTypeObject *type, size_t size) {
    return size / sizeof(void *) < MP_OBJECT_WORDS && type->tp_basicsize == (Py_ssize_t)size
        && !(type->tp_flags & Py_TPFLAGS_HAVE_GC);
}

MP_INLINE PyObject *mp_new_object(PyTypeObject *type, size_t size) {
    MpSpares *spares = &mp_spare_objects[size / sizeof(void *) % MP_OBJECT_WORDS];
    PyObject *op = spares->first;
    if (unlikely(op == NULL || !mp_is_reusable(type, size)))
        return type->tp_alloc(type, 0);
    spares->first = *(void **)op;
    spares->count--;
#pragma GCC unroll 16
    for (size_t at = 0; at < size; at += 32) /* for the whole, x86 would get a slow `rep stos` */
        memset((char *)op + at, 0, Py_MIN(32, size - at));
    op->ob_refcnt = 1;
    op->ob_type = (PyTypeObject *)Py_NewRef(type);
    return op;
}

MP_INLINE void mp_free_object(PyObject *op, size_t size) {
    MpSpares *spares = &mp_spare_objects[size / sizeof(void *) % MP_OBJECT_WORDS];
    if (unlikely(spares->count == MP_SPARE_OBJECTS || !mp_is_reusable(Py_TYPE(op), size))) {
        Py_TYPE(op)->tp_free(op);
        return;
    }
    *(void **)op = spares->first;
    spares->first = op;
    spares->count++;
}

/* A tagged number is twice its value, or odd if it is too large for that. Rotated, it is its
 * value, or above any limit if it was odd. */
MP_INLINE size_t mp_place(CPyTagged number) {
    return number >> 1 | number << (CPY_INT_BITS - 1);
}

MP_INLINE int mp_is_below(CPyTagged number, Py_ssize_t limit) {
    return likely(mp_place(number) < (size_t)limit);
}

MP_INLINE CPyTagged mp_unbox(PyObject *number, int is_kept) {
    PyLongObject *it = (PyLongObject *)number;
#if PY_VERSION_HEX >= 0x030c0000
    if (likely(PyUnstable_Long_IsCompact(it)))
        return (CPyTagged)PyUnstable_Long_CompactValue(it) * 2;
#else
    if (likely((size_t)(Py_SIZE(it) + 1) < 3)) /* even zero has room for a digit */
        return (CPyTagged)(Py_SIZE(it) * (Py_ssize_t)it->ob_digit[0]) * 2;
#endif
    return mp_unbox_large(number, is_kept);
}

/* Telling the compiler that a result is small spares the tests that follow. */
MP_INLINE CPyTagged mp_small(CPyTagged number) {
    MP_ASSUME(!(number & 1));
    return number;
}

#define MP_ARITHMETIC(name, overflows, right, otherwise) \
    MP_INLINE CPyTagged name(CPyTagged a, CPyTagged b) { \
        Py_ssize_t result; \
        if (unlikely((a | b) & 1) || unlikely(overflows((Py_ssize_t)a, right, &result))) \
            return otherwise(a, b); \
        return mp_small(result); \
    }

MP_ARITHMETIC(mp_add, __builtin_add_overflow, (Py_ssize_t)b, CPyTagged_Add_)
MP_ARITHMETIC(mp_subtract, __builtin_sub_overflow, (Py_ssize_t)b, CPyTagged_Subtract_)
MP_ARITHMETIC(mp_multiply, __builtin_mul_overflow, (Py_ssize_t)b >> 1, CPyTagged_Multiply_)

MP_INLINE PyObject *mp_box(CPyTagged number) {
    if (mp_is_below(number, MP_NUMBERS) && likely(mp_numbers[mp_place(number)] != NULL))
        return mp_incref(mp_numbers[mp_place(number)]);
    return mp_box_anew(number);
}

MP_INLINE PyObject *mp_list_borrow(PyObject *list, CPyTagged index) {
    if (!mp_is_below(index, Py_SIZE(list)))
        return mp_list_borrow_other(list, index);
    PyObject *item = ((PyListObject *)list)->ob_item[mp_place(index)];
    MP_ASSUME(item != NULL);
    return item;
}

MP_INLINE PyObject *mp_tuple_get(PyObject *tuple, Py_ssize_t at) {
    return mp_incref(PyTuple_GET_ITEM(tuple, at));
}

MP_INLINE PyObject *mp_list_get(PyObject *list, CPyTagged index) {
    PyObject *item = mp_list_borrow(list, index);
    return item == NULL ? NULL : mp_incref(item);
}

MP_INLINE int mp_is_interned(PyObject *text) {
    return ((PyASCIIObject *)text)->state.interned;
}

/* mypyc interns its literals. */
MP_INLINE char mp_text_is(PyObject *text, PyObject *literal, Py_ssize_t length) {
    if (likely(mp_is_interned(text)))
        return text == literal;
    return mp_text_compare(text, literal);
}

MP_INLINE char mp_text_equals(PyObject *text, PyObject *other) {
    if (text == other)
        return 1;
    if (((PyASCIIObject *)text)->length != ((PyASCIIObject *)other)->length)
        return 0;
    return mp_is_interned(text) && mp_is_interned(other) ? 0 : CPyStr_Equal(text, other);
}

/* The model's classes mostly derive straight from the one that they are asked about. */
MP_INLINE int mp_is_instance(PyObject *op, PyTypeObject *type) {
    PyTypeObject *own = Py_TYPE(op);
    return own == type || own->tp_base == type || PyType_IsSubtype(own, type);
}

MP_INLINE int mp_surely_lacks(PyObject *dict, PyObject *key) {
    return ((PyDictObject *)dict)->ma_used == 0 && PyUnicode_CheckExact(key);
}

MP_INLINE int mp_dict_has(PyObject *dict, PyObject *key) {
    return mp_surely_lacks(dict, key) ? 0 : PyDict_Contains(dict, key);
}

MP_INLINE PyObject *mp_dict_get(PyObject *dict, PyObject *key, PyObject *otherwise) {
    return mp_surely_lacks(dict, key) ? Py_NewRef(otherwise) : CPyDict_Get(dict, key, otherwise);
}

/* The collector's header is the two words before an object, and its first is 0 if it is unused. */
MP_INLINE void mp_untrack(void *op) {
    if (((uintptr_t *)op)[-2] != 0)
        PyObject_GC_UnTrack(op);
}

/* The second has a flag for garbage, which the collector will clear even if it is in use again. */
MP_INLINE int mp_is_being_collected(PyObject *op) {
    return ((uintptr_t *)op)[-1] & 2;
}

#ifndef MP_IMPLEMENTATION
#undef Py_DECREF
#undef Py_XDECREF
#undef CPy_DECREF_NO_IMM
#undef CPy_XDECREF_NO_IMM
#undef CPy_INCREF
#undef PyObject_TypeCheck
#define CPy_INCREF(op) ((void)mp_incref((PyObject *)(op)))
#define PyObject_TypeCheck(op, type) mp_is_instance((PyObject *)(op), type)
#define CPyTagged_FromObject(number) mp_unbox(number, 1)
#define CPyTagged_BorrowFromObject(number) mp_unbox(number, 0)
#define CPyTagged_Add mp_add
#define CPyTagged_Subtract mp_subtract
#define CPyTagged_Multiply mp_multiply
#define Py_DECREF(op) mp_decref((PyObject *)(op))
#define Py_XDECREF(op) mp_xdecref((PyObject *)(op))
#define CPy_DECREF_NO_IMM(op) Py_DECREF(op)
#define CPy_XDECREF_NO_IMM(op) Py_XDECREF(op)
#define CPyTagged_StealAsObject mp_box
#define PyList_New mp_list_new
#define PyList_Append mp_list_append
#define CPyList_Extend mp_list_extend
#define CPyList_Copy mp_list_copy
#define CPySequence_Concat mp_list_concat
#define CPyList_PopLast mp_list_pop
#define CPyList_Pop mp_list_pop_at
#define CPyList_Insert mp_list_insert
#define PySequence_List mp_list_of
#define CPyList_GetItem mp_list_get
#define CPyList_GetItemShort mp_list_get
#define CPyList_GetItemBorrow mp_list_borrow
#define CPyList_GetItemShortBorrow mp_list_borrow
#define CPySequenceTuple_GetItemUnsafe mp_tuple_get
#define PySequence_Contains mp_contains
#define CPyStr_EqualLiteral mp_text_is
#define CPyStr_Equal mp_text_equals
#define PyDict_Size(dict) (((PyDictObject *)(dict))->ma_used)
#define PyDict_Contains mp_dict_has
#define CPyDict_Get mp_dict_get
#define CPyDict_GetWithNone(dict, key) mp_dict_get(dict, key, Py_None)

/* mypyc calls this only as it reuses a coroutine. Left out of the collector's sight, a coroutine is
 * like an `acyclic` object: it must never lead back to itself. */
#define PyObject_GC_Track(op) ((void)0)
#define PyObject_GC_UnTrack mp_untrack
#endif

#endif
