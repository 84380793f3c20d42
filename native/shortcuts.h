/* Included ahead of the C that mypyc writes, to do in line what it would ask CPython to do.
 *
 * A game makes and drops thousands of short lists and small objects, and the calls for that took
 * half of its time. Each shortcut takes the common case and leaves the rest, errors too, to the
 * function that it stands for. They rely on the global lock and on the layout of lists, so any
 * Python that they have not been tested on is built without them.
 */
#include <Python.h>
#include <CPy.h>
#include "branches.h"

#if PY_VERSION_HEX >= 0x030e0000 || defined(Py_GIL_DISABLED) || defined(Py_REF_DEBUG)

#define mp_new_object(type, size) (type)->tp_alloc(type, 0)
#define mp_free_object(op, size) Py_TYPE(op)->tp_free(op)
#define mp_was_last(op) (Py_DECREF(op), 0)
#define mp_dealloc(op) ((void)0)

#else
#define MP_SHORTCUTS
#define MP_INLINE static inline __attribute__((always_inline))

/* The compiler moves the paths to these out of the way, which keeps a game in the cache. */
CPy_COLD __typeof__(CPy_AddTraceback) CPy_AddTraceback;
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

enum { MP_NUMBERS = 2048, MP_OBJECT_WORDS = 48, MP_SPARE_OBJECTS = 512 };

typedef struct {
    void *first; /* each block begins with the address of the next */
    int count;
} MpSpares;

#pragma GCC visibility push(hidden)
extern PyObject *mp_numbers[MP_NUMBERS];
extern MpSpares mp_spare_objects[MP_OBJECT_WORDS];

CPy_COLD PyObject *mp_box_anew(CPyTagged number);
void mp_dealloc(PyObject *op);
PyObject *mp_list_new(Py_ssize_t size);
int mp_list_append(PyObject *list, PyObject *item);
PyObject *mp_list_extend(PyObject *list, PyObject *more);
PyObject *mp_list_copy(PyObject *list);
PyObject *mp_list_concat(PyObject *list, PyObject *more);
PyObject *mp_list_pop(PyObject *list);
int mp_contains(PyObject *sequence, PyObject *item);
#pragma GCC visibility pop

MP_INLINE int mp_was_last(PyObject *op) {
#if PY_VERSION_HEX >= 0x030c0000
    if (_Py_IsImmortal(op))
        return 0;
#endif
    return --op->ob_refcnt == 0;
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
    if (op == NULL || !mp_is_reusable(type, size))
        return type->tp_alloc(type, 0);
    spares->first = *(void **)op;
    spares->count--;
    memset(op, 0, size);
    op->ob_refcnt = 1;
    op->ob_type = (PyTypeObject *)Py_NewRef(type);
    return op;
}

MP_INLINE void mp_free_object(PyObject *op, size_t size) {
    MpSpares *spares = &mp_spare_objects[size / sizeof(void *) % MP_OBJECT_WORDS];
    if (spares->count == MP_SPARE_OBJECTS || !mp_is_reusable(Py_TYPE(op), size)) {
        Py_TYPE(op)->tp_free(op);
        return;
    }
    *(void **)op = spares->first;
    spares->first = op;
    spares->count++;
}

/* A tagged number is twice its value, or odd if it is too large for that. */
MP_INLINE int mp_is_below(CPyTagged number, Py_ssize_t limit) {
    return likely(number % 2 == 0 && number / 2 < (size_t)limit);
}

MP_INLINE PyObject *mp_box(CPyTagged number) {
    if (mp_is_below(number, MP_NUMBERS) && likely(mp_numbers[number / 2] != NULL))
        return Py_NewRef(mp_numbers[number / 2]);
    return mp_box_anew(number);
}

MP_INLINE PyObject *mp_list_borrow(PyObject *list, CPyTagged index) {
    if (mp_is_below(index, Py_SIZE(list)))
        return ((PyListObject *)list)->ob_item[index / 2];
    return CPyList_GetItemBorrow(list, index);
}

MP_INLINE PyObject *mp_list_get(PyObject *list, CPyTagged index) {
    if (mp_is_below(index, Py_SIZE(list)))
        return Py_NewRef(((PyListObject *)list)->ob_item[index / 2]);
    return CPyList_GetItem(list, index);
}

MP_INLINE char mp_text_is(PyObject *text, PyObject *other, Py_ssize_t length) {
    if (text == other)
        return 1;
    if (((PyASCIIObject *)text)->length != length)
        return 0;
    if (((PyASCIIObject *)text)->state.interned && ((PyASCIIObject *)other)->state.interned)
        return 0;
    return CPyStr_Equal(text, other);
}

MP_INLINE char mp_text_equals(PyObject *text, PyObject *other) {
    return mp_text_is(text, other, ((PyASCIIObject *)other)->length);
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

#ifndef MP_IMPLEMENTATION
#undef Py_DECREF
#undef Py_XDECREF
#undef CPy_DECREF_NO_IMM
#undef CPy_XDECREF_NO_IMM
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
#define CPyList_GetItem mp_list_get
#define CPyList_GetItemShort mp_list_get
#define CPyList_GetItemBorrow mp_list_borrow
#define CPyList_GetItemShortBorrow mp_list_borrow
#define PySequence_Contains mp_contains
#define CPyStr_EqualLiteral mp_text_is
#define CPyStr_Equal mp_text_equals
#define PyDict_Size(dict) (((PyDictObject *)(dict))->ma_used)
#define PyDict_Contains mp_dict_has
#define CPyDict_Get mp_dict_get
#define CPyDict_GetWithNone(dict, key) mp_dict_get(dict, key, Py_None)
#endif

#endif
