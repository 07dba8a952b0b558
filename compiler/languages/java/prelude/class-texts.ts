import classText from './Class.java?raw';
import machineText from './Machine.java?raw';
import closeableText from './io/Closeable.java?raw';
import filterOutputStreamText from './io/FilterOutputStream.java?raw';
import flushableText from './io/Flushable.java?raw';
import ioExceptionText from './io/IOException.java?raw';
import outputStreamText from './io/OutputStream.java?raw';
import printStreamText from './io/PrintStream.java?raw';
import serializableText from './io/Serializable.java?raw';
import abstractStringBuilderText from './lang/AbstractStringBuilder.java?raw';
import appendableText from './lang/Appendable.java?raw';
import arithmeticExceptionText from './lang/ArithmeticException.java?raw';
import arrayCopyText from './lang/ArrayCopy.java?raw';
import arrayIndexOutOfBoundsExceptionText from './lang/ArrayIndexOutOfBoundsException.java?raw';
import arrayStoreExceptionText from './lang/ArrayStoreException.java?raw';
import assertionErrorText from './lang/AssertionError.java?raw';
import autoCloseableText from './lang/AutoCloseable.java?raw';
import booleanText from './lang/Boolean.java?raw';
import byteText from './lang/Byte.java?raw';
import charSequenceText from './lang/CharSequence.java?raw';
import characterText from './lang/Character.java?raw';
import classCastExceptionText from './lang/ClassCastException.java?raw';
import cloneNotSupportedExceptionText from './lang/CloneNotSupportedException.java?raw';
import cloneableText from './lang/Cloneable.java?raw';
import comparableText from './lang/Comparable.java?raw';
import decimalText from './lang/Decimal.java?raw';
import digitsText from './lang/Digits.java?raw';
import doubleText from './lang/Double.java?raw';
import errorText from './lang/Error.java?raw';
import exceptionText from './lang/Exception.java?raw';
import floatText from './lang/Float.java?raw';
import illegalArgumentExceptionText from './lang/IllegalArgumentException.java?raw';
import illegalStateExceptionText from './lang/IllegalStateException.java?raw';
import incompatibleClassChangeErrorText from './lang/IncompatibleClassChangeError.java?raw';
import indexOutOfBoundsExceptionText from './lang/IndexOutOfBoundsException.java?raw';
import integerText from './lang/Integer.java?raw';
import iterableText from './lang/Iterable.java?raw';
import linkageErrorText from './lang/LinkageError.java?raw';
import longText from './lang/Long.java?raw';
import mathText from './lang/Math.java?raw';
import naturalText from './lang/Natural.java?raw';
import negativeArraySizeExceptionText from './lang/NegativeArraySizeException.java?raw';
import nullPointerExceptionText from './lang/NullPointerException.java?raw';
import numberText from './lang/Number.java?raw';
import numberFormatExceptionText from './lang/NumberFormatException.java?raw';
import numberParserText from './lang/NumberParser.java?raw';
import objectText from './lang/Object.java?raw';
import runnableText from './lang/Runnable.java?raw';
import runtimeExceptionText from './lang/RuntimeException.java?raw';
import shortText from './lang/Short.java?raw';
import stringText from './lang/String.java?raw';
import stringBuilderText from './lang/StringBuilder.java?raw';
import stringIndexOutOfBoundsExceptionText from './lang/StringIndexOutOfBoundsException.java?raw';
import stringsText from './lang/Strings.java?raw';
import systemText from './lang/System.java?raw';
import throwableText from './lang/Throwable.java?raw';
import unsupportedText from './lang/Unsupported.java?raw';
import unsupportedOperationExceptionText from './lang/UnsupportedOperationException.java?raw';
import voidText from './lang/Void.java?raw';
import constableText from './lang/constant/Constable.java?raw';
import constantDescText from './lang/constant/ConstantDesc.java?raw';
import abstractCollectionText from './util/AbstractCollection.java?raw';
import abstractListText from './util/AbstractList.java?raw';
import abstractMapText from './util/AbstractMap.java?raw';
import abstractSequentialListText from './util/AbstractSequentialList.java?raw';
import abstractSetText from './util/AbstractSet.java?raw';
import arrayListText from './util/ArrayList.java?raw';
import arraysText from './util/Arrays.java?raw';
import collectionText from './util/Collection.java?raw';
import collectionsText from './util/Collections.java?raw';
import comparatorText from './util/Comparator.java?raw';
import comparatorsText from './util/Comparators.java?raw';
import concurrentModificationExceptionText from './util/ConcurrentModificationException.java?raw';
import dequeText from './util/Deque.java?raw';
import emptyStackExceptionText from './util/EmptyStackException.java?raw';
import formattingText from './util/Formatting.java?raw';
import hashMapText from './util/HashMap.java?raw';
import hashSetText from './util/HashSet.java?raw';
import illegalFormatConversionExceptionText from './util/IllegalFormatConversionException.java?raw';
import immutableCollectionsText from './util/ImmutableCollections.java?raw';
import iteratorText from './util/Iterator.java?raw';
import linkedListText from './util/LinkedList.java?raw';
import listText from './util/List.java?raw';
import listCursorText from './util/ListCursor.java?raw';
import listIteratorText from './util/ListIterator.java?raw';
import listWindowText from './util/ListWindow.java?raw';
import listsText from './util/Lists.java?raw';
import mapText from './util/Map.java?raw';
import missingFormatArgumentExceptionText from './util/MissingFormatArgumentException.java?raw';
import noSuchElementExceptionText from './util/NoSuchElementException.java?raw';
import objectsText from './util/Objects.java?raw';
import optionalText from './util/Optional.java?raw';
import queueText from './util/Queue.java?raw';
import randomAccessText from './util/RandomAccess.java?raw';
import setText from './util/Set.java?raw';
import timSortText from './util/TimSort.java?raw';
import biConsumerText from './util/function/BiConsumer.java?raw';
import biFunctionText from './util/function/BiFunction.java?raw';
import biPredicateText from './util/function/BiPredicate.java?raw';
import binaryOperatorText from './util/function/BinaryOperator.java?raw';
import consumerText from './util/function/Consumer.java?raw';
import functionText from './util/function/Function.java?raw';
import functionsText from './util/function/Functions.java?raw';
import predicateText from './util/function/Predicate.java?raw';
import supplierText from './util/function/Supplier.java?raw';
import unaryOperatorText from './util/function/UnaryOperator.java?raw';

/** The text of each top-level class, by its qualified name. */
export const CLASS_TEXTS: Readonly<Record<string, string>> = {
  'java.io.Closeable': closeableText,
  'java.io.FilterOutputStream': filterOutputStreamText,
  'java.io.Flushable': flushableText,
  'java.io.IOException': ioExceptionText,
  'java.io.OutputStream': outputStreamText,
  'java.io.PrintStream': printStreamText,
  'java.io.Serializable': serializableText,
  'java.lang.AbstractStringBuilder': abstractStringBuilderText,
  'java.lang.Appendable': appendableText,
  'java.lang.ArithmeticException': arithmeticExceptionText,
  'java.lang.ArrayCopy': arrayCopyText,
  'java.lang.ArrayIndexOutOfBoundsException': arrayIndexOutOfBoundsExceptionText,
  'java.lang.ArrayStoreException': arrayStoreExceptionText,
  'java.lang.AssertionError': assertionErrorText,
  'java.lang.AutoCloseable': autoCloseableText,
  'java.lang.Boolean': booleanText,
  'java.lang.Byte': byteText,
  'java.lang.CharSequence': charSequenceText,
  'java.lang.Character': characterText,
  'java.lang.Class': classText,
  'java.lang.ClassCastException': classCastExceptionText,
  'java.lang.CloneNotSupportedException': cloneNotSupportedExceptionText,
  'java.lang.Cloneable': cloneableText,
  'java.lang.Comparable': comparableText,
  'java.lang.Decimal': decimalText,
  'java.lang.Digits': digitsText,
  'java.lang.Double': doubleText,
  'java.lang.Error': errorText,
  'java.lang.Exception': exceptionText,
  'java.lang.Float': floatText,
  'java.lang.IllegalArgumentException': illegalArgumentExceptionText,
  'java.lang.IllegalStateException': illegalStateExceptionText,
  'java.lang.IncompatibleClassChangeError': incompatibleClassChangeErrorText,
  'java.lang.IndexOutOfBoundsException': indexOutOfBoundsExceptionText,
  'java.lang.Integer': integerText,
  'java.lang.Iterable': iterableText,
  'java.lang.LinkageError': linkageErrorText,
  'java.lang.Long': longText,
  'java.lang.Machine': machineText,
  'java.lang.Math': mathText,
  'java.lang.Natural': naturalText,
  'java.lang.NegativeArraySizeException': negativeArraySizeExceptionText,
  'java.lang.NullPointerException': nullPointerExceptionText,
  'java.lang.Number': numberText,
  'java.lang.NumberFormatException': numberFormatExceptionText,
  'java.lang.NumberParser': numberParserText,
  'java.lang.Object': objectText,
  'java.lang.Runnable': runnableText,
  'java.lang.RuntimeException': runtimeExceptionText,
  'java.lang.Short': shortText,
  'java.lang.String': stringText,
  'java.lang.StringBuilder': stringBuilderText,
  'java.lang.StringIndexOutOfBoundsException': stringIndexOutOfBoundsExceptionText,
  'java.lang.Strings': stringsText,
  'java.lang.System': systemText,
  'java.lang.Throwable': throwableText,
  'java.lang.Unsupported': unsupportedText,
  'java.lang.UnsupportedOperationException': unsupportedOperationExceptionText,
  'java.lang.Void': voidText,
  'java.lang.constant.Constable': constableText,
  'java.lang.constant.ConstantDesc': constantDescText,
  'java.util.AbstractCollection': abstractCollectionText,
  'java.util.AbstractList': abstractListText,
  'java.util.AbstractMap': abstractMapText,
  'java.util.AbstractSequentialList': abstractSequentialListText,
  'java.util.AbstractSet': abstractSetText,
  'java.util.ArrayList': arrayListText,
  'java.util.Arrays': arraysText,
  'java.util.Collection': collectionText,
  'java.util.Collections': collectionsText,
  'java.util.Comparator': comparatorText,
  'java.util.Comparators': comparatorsText,
  'java.util.ConcurrentModificationException': concurrentModificationExceptionText,
  'java.util.Deque': dequeText,
  'java.util.EmptyStackException': emptyStackExceptionText,
  'java.util.Formatting': formattingText,
  'java.util.HashMap': hashMapText,
  'java.util.HashSet': hashSetText,
  'java.util.IllegalFormatConversionException': illegalFormatConversionExceptionText,
  'java.util.ImmutableCollections': immutableCollectionsText,
  'java.util.Iterator': iteratorText,
  'java.util.LinkedList': linkedListText,
  'java.util.List': listText,
  'java.util.ListCursor': listCursorText,
  'java.util.ListIterator': listIteratorText,
  'java.util.ListWindow': listWindowText,
  'java.util.Lists': listsText,
  'java.util.Map': mapText,
  'java.util.MissingFormatArgumentException': missingFormatArgumentExceptionText,
  'java.util.NoSuchElementException': noSuchElementExceptionText,
  'java.util.Objects': objectsText,
  'java.util.Optional': optionalText,
  'java.util.Queue': queueText,
  'java.util.RandomAccess': randomAccessText,
  'java.util.Set': setText,
  'java.util.TimSort': timSortText,
  'java.util.function.BiConsumer': biConsumerText,
  'java.util.function.BiFunction': biFunctionText,
  'java.util.function.BiPredicate': biPredicateText,
  'java.util.function.BinaryOperator': binaryOperatorText,
  'java.util.function.Consumer': consumerText,
  'java.util.function.Function': functionText,
  'java.util.function.Functions': functionsText,
  'java.util.function.Predicate': predicateText,
  'java.util.function.Supplier': supplierText,
  'java.util.function.UnaryOperator': unaryOperatorText,
};
